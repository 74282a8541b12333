import { DAYS } from './benchmark.js';

const NAME = /(train|test)_dst_(no)?auction_(zscore|minmax|decpre)_cf_([1-9])(?!\d)[^\\/]*$/i;

export const FILES_TO_USE =
  'Import the NoAuction DecPre files: Train_Dst_NoAuction_DecPre_CF_7.txt, and Test_Dst_NoAuction_DecPre_CF_7.txt to CF_9.txt.';

interface PublishedName {
  readonly days: readonly string[];
  /** Why files of its kind are not read. */
  readonly obstacle: string | undefined;
}

/** What a file's name says of it, where that is one of the data set's own. */
export function readPublishedName(fileName: string): PublishedName | undefined {
  const match = NAME.exec(fileName);
  if (!match) return undefined;
  const [, part, withoutAuctions, normalisation, fold] = match;
  const days = part.toLowerCase() === 'train' ? DAYS.slice(0, Number(fold)) : [DAYS[Number(fold)]];
  if (normalisation.toLowerCase() !== 'decpre') {
    return { days, obstacle: `FI-2010's ${normalisation} files do not keep the real prices and sizes.` };
  }
  const auctions =
    "FI-2010's Auction files mix auctions with trading, and do not mark where their stocks and days end.";
  return { days, obstacle: withoutAuctions ? undefined : auctions };
}
