import { join } from 'node:path';
import { deleteUnused } from './cache.mjs';
import { ROOT, ROOT_KIND } from './paths.mjs';
import { prepare } from './prepare.mjs';
import { handOver, reportFailure } from './processes.mjs';

/**
 * Prepares what a command needs in this checkout or installation, and runs it.
 * @param {string[]} args
 * @param {string} [packageFolder] the npm package that the installation came from
 * @returns {Promise<void>}
 */
export function runCommand(args, packageFolder = '') {
  return reportFailure(async () => {
    const { node, env } = await prepare({
      dashboard: args[0] === 'serve' && !args.includes('--help') && !args.includes('-h'),
      retriesTensorFlow: args[0] === 'doctor',
    });
    if (ROOT_KIND === 'installation') deleteUnused();
    const commandLine = join(ROOT, 'apps/api/dist/cli/main.js');
    await handOver(node, [commandLine, ...args], { ...env, LOBSCOPE_PACKAGE: packageFolder });
  });
}
