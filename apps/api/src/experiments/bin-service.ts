import type { ServerParts } from '../server/parts.js';

export class BinService implements AsyncDisposable {
  constructor(
    readonly parts: ServerParts,
    readonly runs: import('../runs/run-service.js').RunService,
  ) {}

  async [Symbol.asyncDispose](): Promise<void> {}
}
