import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { keepInUse } from './cache.mjs';
import { ROOT, STATE_FOLDER } from './paths.mjs';
import { installPackages } from './pnpm.mjs';
import { run } from './processes.mjs';
import { findRuntime } from './runtime.mjs';
import { digest, digestFiles, ensure, sourceFiles } from './steps.mjs';
import { prepareTensorFlow } from './tensorflow.mjs';

export const SERVER_PACKAGES = ['packages/market', 'packages/ml', 'apps/api'];
export const GRAPHIQL_SOURCE = 'apps/web/src/graphiql';
export const GRAPHIQL_OUTPUT = 'apps/web/dist/graphiql';

/**
 * Brings the checkout or installation up to date with its sources, doing only what has changed.
 * @param {{ dashboard: boolean, retriesTensorFlow?: boolean }} needs
 * @returns {Promise<import('./runtime.mjs').Runtime>}
 */
export async function prepare(needs) {
  const retries = needs.retriesTensorFlow ?? false;
  const preferred = await findRuntime(retries);
  keepInUse(preferred.condaPrefix);
  const dependencies = digestFiles(['pnpm-lock.yaml', 'pnpm-workspace.yaml']);

  /** @type {(name: string, title: string, sources: string[], outputs: string[], work: () => Promise<void>) => Promise<void>} */
  const step = (name, title, sources, outputs, work) => {
    const key = digest([dependencies, digestFiles(sources)]);
    return ensure({ title, stamp: join(STATE_FOLDER, name), key, outputs: outputs.map((to) => join(ROOT, to)) }, work);
  };

  await step('packages', 'installing packages', [], ['apps/api/node_modules'], () => installPackages(preferred.env));
  const { runtime, tensorFlowProblem } = await prepareTensorFlow(preferred, retries);
  const { env, condaPrefix = null, cudaProblem } = runtime;
  /** @type {(folder: string, program: string, args: string[]) => Promise<void>} */
  const runIn = (folder, program, args) =>
    run(join(ROOT, folder, 'node_modules', '.bin', program), args, { cwd: join(ROOT, folder), env });

  const schema = readdirSync(join(ROOT, 'prisma/schema')).map((name) => `prisma/schema/${name}`);
  await step('client', 'generating the database client', schema, ['apps/api/src/generated'], () =>
    runIn('prisma', 'prisma', ['generate']),
  );
  await step(
    'server',
    'compiling the server',
    [...schema, 'bin/launcher/compile.mjs', ...SERVER_PACKAGES.flatMap(sourceFiles)],
    SERVER_PACKAGES.map((folder) => join(folder, 'dist')),
    () => run(runtime.node, [join(ROOT, 'bin/launcher/compile.mjs')], { env }),
  );
  if (needs.dashboard) {
    const web = sourceFiles('apps/web');
    const bundler = 'bin/launcher/bundle-graphiql.mjs';
    const pages = web.filter((file) => !file.startsWith(GRAPHIQL_SOURCE));
    await Promise.all([
      step('dashboard', 'building the dashboard', pages, ['apps/web/out'], () => runIn('apps/web', 'next', ['build'])),
      step('graphiql', 'bundling GraphiQL', [bundler, ...web], [GRAPHIQL_OUTPUT], () =>
        run(runtime.node, [join(ROOT, bundler)], { env }),
      ),
    ]);
  }

  const report = { condaPrefix, isCudaBuild: Boolean(runtime.fallBack), cudaProblem, tensorFlowProblem };
  return { ...runtime, env: { ...env, LOBSCOPE_LAUNCHER_REPORT: JSON.stringify(report) } };
}
