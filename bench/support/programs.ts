import { backendEnvironment } from '@lobscope/ml/engine/environment';
import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';

export const PYTHON = process.env.LOBSCOPE_PYTHON ?? 'python3';

/** The command for a script in peers/. */
export function peerProgram(name: string): string[] {
  return [PYTHON, join(import.meta.dirname, '../peers', name)];
}

/** The command for one of ours. It needs a process of its own, since TensorFlow's threads are limited at the start. */
export function ownProgram(path: string): string[] {
  return [process.execPath, ...process.execArgv, path];
}

/** A trainer's: one thread, and an allocator that keeps its memory. Peers get it too. */
export function trainerEnvironment(backend: 'cpu' | 'auto' = 'cpu'): NodeJS.ProcessEnv {
  return { ...process.env, ...backendEnvironment(backend) };
}

export async function outputOf(command: readonly (string | number)[], env = process.env): Promise<string> {
  const [program, ...args] = command.map(String);
  return (await promisify(execFile)(program, args, { env })).stdout.trim();
}
