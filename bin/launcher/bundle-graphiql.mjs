import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { ROOT } from './paths.mjs';
import { GRAPHIQL_OUTPUT, GRAPHIQL_SOURCE } from './prepare.mjs';

// Apart from the dashboard, so that no ordinary page can load it, and because Next is far slower to compile its editor.
const outdir = join(ROOT, GRAPHIQL_OUTPUT);
rmSync(outdir, { recursive: true, force: true });
await build({
  absWorkingDir: join(ROOT, GRAPHIQL_SOURCE),
  entryPoints: {
    index: './index.html',
    main: './main.tsx',
    'editor-worker': 'monaco-editor/editor/editor.worker.js',
    'json-worker': 'monaco-editor/languages/features/json/json.worker.js',
    'graphql-worker': 'monaco-graphql/esm/graphql.worker.js',
  },
  outdir,
  bundle: true,
  splitting: true,
  minify: true,
  format: 'esm',
  target: 'es2022',
  loader: { '.html': 'copy', '.ttf': 'file' },
  logLevel: 'error',
});
