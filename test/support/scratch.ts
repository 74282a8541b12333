import { randomUUID } from 'node:crypto';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { inject } from 'vitest';

/** A new folder, which is deleted when the tests end. */
export function scratchFolder() {
  const folder = join(inject('scratch'), randomUUID().slice(0, 8));
  mkdirSync(folder);
  return folder;
}
