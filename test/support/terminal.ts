import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { COMMAND_LINE } from './server.js';

const LAUNCHER = join(import.meta.dirname, '../../bin/lobscope');
const IN_PTY = 'import os, pty, sys; sys.exit(os.waitstatus_to_exitcode(pty.spawn(sys.argv[1:])))';
const OWN_SETTINGS = {
  DATABASE_URL: '',
  LOBSCOPE_URL: '',
  TERM: 'xterm-256color',
  NO_COLOR: undefined,
  FORCE_COLOR: undefined,
  CI: undefined,
};

/** A command on a real pseudo-terminal. Through the launcher, it gets each Ctrl-C twice. */
export function inTerminal(args: string[], env: NodeJS.ProcessEnv, { columns = 80, throughLauncher = false } = {}) {
  const command = [process.execPath, throughLauncher ? LAUNCHER : COMMAND_LINE, ...args];
  const sized = ['sh', '-c', `stty cols ${columns} rows 40; exec "$@"`, 'sh', ...command];
  const child = spawn(process.env.LOBSCOPE_PYTHON!, ['-c', IN_PTY, ...sized], {
    env: { ...process.env, ...OWN_SETTINGS, ...env },
  });
  onTestFinished(() => void child.kill());
  let raw = '';
  for (const stream of [child.stdout, child.stderr]) stream.setEncoding('utf8').on('data', (text) => (raw += text));
  const closed = once(child, 'close');
  return {
    shows: (wanted: string | RegExp) => expect.poll(() => raw).toMatch(wanted),
    pressCtrlC: () => child.stdin.write('\x03'),
    /** `screen` is what is left to read: no colours, and of a line that was drawn over, only the last state. */
    async ended() {
      const [code] = await closed;
      const lines = raw.split('\r\n').map((line) => line.split('\r\x1b[K').at(-1)!);
      // eslint-disable-next-line no-control-regex
      return { code, raw, screen: lines.join('\n').replace(/\x1b\[\d+m/g, '') };
    },
  };
}
