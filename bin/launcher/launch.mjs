import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { findInstallation } from './package.mjs';
import { CACHE_FOLDER, ROOT, ROOT_KIND } from './paths.mjs';
import { reportFailure } from './processes.mjs';

const FIRST_HELP = `Usage: lobscope <command> [options]

lobscope is not set up yet. Its first command installs what it needs in
${CACHE_FOLDER} (LOBSCOPE_CACHE), which takes a few minutes. Start with one of:

  serve     serve the dashboard, and print the sign-in link
  doctor    set up, and explain the runtime

After that, --help lists every command.`;

const args = process.argv.slice(2);
/** @type {(...forms: string[]) => boolean} */
const isAskedOnly = (...forms) => forms.includes(args.join(' '));

await reportFailure(async () => {
  if (isAskedOnly('--version', '-V')) {
    return console.log(JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8')).version);
  }
  if (ROOT_KIND !== 'package') return (await import('./command.mjs')).runCommand(args);

  const { folder, unpack } = findInstallation();
  if (isAskedOnly('--help', '-h', 'help', '') && !existsSync(join(folder, 'apps/api/dist'))) {
    return console.log(FIRST_HELP);
  }
  await unpack();
  /** @type {typeof import('./command.mjs')} */
  const installed = await import(pathToFileURL(join(folder, 'bin/launcher/command.mjs')).href);
  await installed.runCommand(args, ROOT);
});
