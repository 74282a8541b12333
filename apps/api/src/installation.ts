import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { keepInUse } from '../../../bin/launcher/cache.mjs';
import { ROOT } from '../../../bin/launcher/paths.mjs';

export { ROOT };

// A server may outlive its launcher, so each process speaks for its own code and Node.
keepInUse(ROOT, join(process.execPath, '../..'));

export const VERSION = (JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8')) as { version: string }).version;

/** Threads and child processes run compiled code, even where tests run their parent from source. */
export function compiledPath(module: string): string {
  return join(ROOT, 'apps/api/dist', `${module}.js`);
}
