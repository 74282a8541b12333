import { spawnSync } from 'node:child_process';
import { ROOT_KIND } from './paths.mjs';
import { run } from './processes.mjs';

/** For npx. */
const FROM_PNPM = ['--yes', '--loglevel=error', '--package=pnpm@10.34.11'];
export const PNPM = [...FROM_PNPM, 'pnpm'];

/**
 * Installs what the lockfile lists. Only a checkout gets the tools for development.
 * @param {NodeJS.ProcessEnv} env the runtime's
 * @returns {Promise<void>}
 */
export function installPackages(env) {
  // The machine's own npm knows where its settings are, such as a registry mirror. The runtime's looks beside itself.
  const settings = spawnSync('npm', ['config', '--global', 'get', 'globalconfig'], { encoding: 'utf8' }).stdout?.trim();
  const scope = `--prod=${ROOT_KIND === 'installation'}`;
  // Without exec, a signal would end npx's shell and leave pnpm running.
  const script = `exec pnpm install --frozen-lockfile ${scope} --config.confirmModulesPurge=false`;
  return run('npx', [...FROM_PNPM, '--call', script], { env: { npm_config_globalconfig: settings, ...env } });
}
