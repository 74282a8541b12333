import type { PrismaClient } from '../generated/client.js';
import type { Uploads } from './uploads.js';

export class ImportPreviewService {
  constructor(
    readonly prisma: PrismaClient,
    readonly uploads: Uploads,
  ) {}
}
