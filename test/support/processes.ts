import { execFileSync } from 'node:child_process';

export function childrenOf(pid: number) {
  const processes = execFileSync('ps', ['-A', '-o', 'pid=,ppid=,stat='], { encoding: 'utf8' }).trim().split('\n');
  return processes
    .map((line) => line.trim().split(/\s+/))
    .flatMap(([child, parent, state]) => (Number(parent) === pid && !state.startsWith('Z') ? [Number(child)] : []));
}
