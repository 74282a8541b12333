import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { ROOT } from './paths.mjs';
import { SERVER_PACKAGES } from './prepare.mjs';

// File by file, so that dist/ mirrors src/ and threads can be started by relative URL.
for (const folder of SERVER_PACKAGES) {
  const [source, target] = ['src', 'dist'].map((name) => join(ROOT, folder, name));
  const modules = readdirSync(source, { recursive: true, encoding: 'utf8' }).filter((file) =>
    /(?<!\.test|\.fixture|\.d)\.tsx?$/.test(file),
  );
  const compiled = new Set(modules.map((file) => file.replace(/tsx?$/, 'js')));
  await build({
    entryPoints: modules.map((file) => join(source, file)),
    outbase: source,
    outdir: target,
    tsconfig: join(ROOT, 'tsconfig.base.json'),
    format: 'esm',
    target: 'node22',
    logLevel: 'error',
  });
  // A running server may still start threads from here, so the folder is never emptied.
  for (const file of readdirSync(target, { recursive: true, encoding: 'utf8' })) {
    if (file.endsWith('.js') && !compiled.has(file)) rmSync(join(target, file));
  }
}
