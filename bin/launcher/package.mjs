import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { keepInUse } from './cache.mjs';
import { CACHE_FOLDER, ROOT, UNPACKED_STAMP } from './paths.mjs';
import { digest, ensure, sourceFiles } from './steps.mjs';

/** npm leaves a root pnpm-lock.yaml out of every package. */
const SHIPPED_LOCKFILE = 'bin/launcher/pnpm-lock.yaml';

/**
 * The npm package's installation, which is named for its content: an upgrade never changes one that is running.
 * @returns {{ folder: string, unpack: () => Promise<void> }}
 */
export function findInstallation() {
  const files = new Map(sourceFiles('.').map((file) => [file, readFileSync(join(ROOT, file))]));
  files.set('pnpm-lock.yaml', readFileSync(join(ROOT, SHIPPED_LOCKFILE)));
  const folder = join(CACHE_FOLDER, `installation-${digest([process.platform, process.arch, ...[...files].flat()])}`);

  function unpack() {
    keepInUse(folder);
    const step = { title: `installing in ${folder}`, stamp: join(folder, UNPACKED_STAMP), key: 'complete' };
    return ensure(step, async () => {
      // Written, not copied: a copy would keep a read-only package's modes.
      for (const [file, content] of files) {
        mkdirSync(dirname(join(folder, file)), { recursive: true });
        writeFileSync(join(folder, file), content);
      }
    });
  }
  return { folder, unpack };
}
