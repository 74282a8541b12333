import type { Fate } from '../stocks/deletion-types.js';

export const FATE_FIELDS = 'kind id name unfinished use outcome';

export function fateLines(fates: readonly Fate[]): string[] {
  return fates.flatMap(({ kind, id, name, use, outcome }) => [`  ${kind} ${id}  ${name}`, `    ${use}. ${outcome}`]);
}
