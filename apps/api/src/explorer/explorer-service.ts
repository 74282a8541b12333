import type { PrismaClient } from '../generated/client.js';

export class ExplorerService {
  /** It is also given `configuration`, `database`, `changes`, `analyst` and the older services. */
  constructor(readonly parts: { prisma: PrismaClient }) {}
}
