import { join } from 'node:path';
import { prepare } from './prepare.mjs';
import { handOver, reportFailure } from './processes.mjs';
import { ROOT } from './paths.mjs';

const args = process.argv.slice(2);

await reportFailure(async () => {
  const runtime = await prepare({
    dashboard: args[0] === 'serve' && !args.includes('--help'),
    retriesTensorFlow: args[0] === 'doctor',
  });
  await handOver(runtime.node, [join(ROOT, 'apps/api/dist/cli/main.js'), ...args], runtime.env);
});
