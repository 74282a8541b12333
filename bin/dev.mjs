import { ROOT } from './launcher/paths.mjs';
import { PNPM } from './launcher/pnpm.mjs';
import { prepare } from './launcher/prepare.mjs';
import { handOver, reportFailure, run } from './launcher/processes.mjs';
import { findPostgres, findPython, findShellTools } from './launcher/test-programs.mjs';

// The development tasks behind package.json's scripts, each run on the product's own runtime.
const [task, ...args] = process.argv.slice(2);
const TSX = ['--conditions=source'];
const BROWSER_BENCHMARKS = ['features', 'dashboard', 'explorer'];
const GENERATE_TYPES = [...PNPM, '--dir', 'apps/web', 'exec', 'gql.tada', 'generate', 'output'];

/** @type {Record<string, (env: NodeJS.ProcessEnv) => Promise<void>>} */
const TASKS = {
  async test(env) {
    const programs = { LOBSCOPE_POSTGRES: await findPostgres(), LOBSCOPE_PYTHON: await findPython({ torch: false }) };
    await handOver('vitest', ['run', ...args], { ...env, ...programs, LOBSCOPE_SHELL_TOOLS: await findShellTools() });
  },
  async bench(env) {
    await handOver('tsx', [...TSX, 'bench/main.ts', ...args], {
      ...env,
      LOBSCOPE_PYTHON: await findPython({ torch: true }),
    });
  },
  async check(env) {
    /** @type {(...checks: string[][]) => Promise<void>} */
    const inTurn = async (...checks) => {
      for (const [program, ...options] of checks) {
        console.error(`> ${program} ${options.join(' ')}`);
        await run(program, options, { env });
      }
    };
    await inTurn(['npx', ...GENERATE_TYPES]);
    // ESLint takes as long as all the others.
    const outcomes = await Promise.allSettled([
      inTurn(['eslint', '--max-warnings=0', '.']),
      inTurn(
        ['prettier', '--check', '--log-level=warn', '.'],
        ['tsc', '-p', '.'],
        ['tsc', '-p', 'apps/web'],
        ['depcruise', 'apps', 'packages'],
        ['tsx', ...TSX, 'prisma/migration.ts'],
      ),
    ]);
    for (const outcome of outcomes) if (outcome.status === 'rejected') throw outcome.reason;
  },
  async schema(env) {
    await run('tsx', [...TSX, 'apps/api/src/schema-check/refresh.ts', ...args], { env });
    await run('npx', GENERATE_TYPES, { env });
  },
  migration: (env) => handOver('tsx', [...TSX, 'prisma/migration.ts', ...args], env),
  exec: (env) =>
    args[0] === 'pnpm' ? handOver('npx', [...PNPM, ...args.slice(1)], env) : handOver(args[0], args.slice(1), env),
};

process.chdir(ROOT);
await reportFailure(async () =>
  TASKS[task](
    (await prepare({ dashboard: task === 'test' || args.some((name) => BROWSER_BENCHMARKS.includes(name)) })).env,
  ),
);
