import type { Fate } from '../../stocks/deletion-types.js';
import { print } from '../terminal/print.js';

export const FATE_FIELDS = 'kind id name unfinished use outcome';

export function fateLines(fates: readonly Fate[]): string[] {
  return fates.flatMap(({ kind, id, name, use, outcome }) => [`  ${kind} ${id}  ${name}`, `    ${use}. ${outcome}`]);
}

export function printReplacedUses(stocks: readonly { symbol: string; replacedDaysUsedBy?: Fate[] }[]): void {
  for (const { symbol, replacedDaysUsedBy: fates = [] } of stocks) {
    if (fates.length > 0) print([`The replaced days of ${symbol} were used by:`, ...fateLines(fates)].join('\n'));
  }
}
