import { spawnSync } from 'node:child_process';
import { ROOT_KIND } from './paths.mjs';
import { run } from './processes.mjs';

/** For npx. It names the package and no script, since an npx that started the launcher hands its own on. */
export const PNPM = ['--yes', '--loglevel=error', '--call=', '--package=pnpm@10.34.11', 'pnpm'];

/**
 * Installs what the lockfile lists. Only a checkout gets the tools for development.
 * @param {NodeJS.ProcessEnv} env the runtime's
 * @returns {Promise<void>}
 */
export function installPackages(env) {
  // The machine's own npm knows where its settings are, such as a registry mirror. The runtime's looks beside itself.
  const settings = spawnSync('npm', ['config', '--global', 'get', 'globalconfig'], { encoding: 'utf8' }).stdout?.trim();
  const options = ['--frozen-lockfile', `--prod=${ROOT_KIND === 'installation'}`, '--config.confirmModulesPurge=false'];
  return run('npx', [...PNPM, 'install', ...options], { env: { npm_config_globalconfig: settings, ...env } });
}
