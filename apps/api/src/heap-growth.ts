import { setFlagsFromString } from 'node:v8';

/**
 * V8 lets a small heap grow by less than its young generation holds, and then starts a full collection after nearly
 * every minor one. Under a stream of buffers that took a quarter of an import's CPU time. Fourfold is its own maximum.
 */
export function letHeapGrow(): void {
  setFlagsFromString('--heap-growing-percent=300');
}
