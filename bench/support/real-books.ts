import { readBooks } from '@lobscope/market/importing/read-books';
import type { Stream } from '@lobscope/market/importing/types';
import type { StockData } from '@lobscope/ml/study/stock-data';
import { createReadStream, existsSync } from 'node:fs';
import { basename, join } from 'node:path';

export const ASHARE_SYMBOLS = ['CN3', 'CN7', 'CN8', 'CN9'];

/** Their paths, or none, with a notice, where they are not to hand. */
function realFiles(folder: string, names: readonly string[]): string[] {
  const paths = names.map((name) => join(process.env.LOBSCOPE_TEST_DATA ?? '', folder, `${name}.csv.gz`));
  if (paths.every((path) => existsSync(path))) return paths;
  console.log(`Skipped the real books: LOBSCOPE_TEST_DATA does not name a folder with ${folder}/ in it.`);
  return [];
}

export function ashareFiles(symbols: readonly string[] = ASHARE_SYMBOLS): string[] {
  return realFiles('ashare', symbols);
}

export function amznFiles(): string[] {
  const names = ['message', 'orderbook'].map((kind) => `AMZN_2012-06-21_34200000_57600000_${kind}_10`);
  return realFiles('lobster', names);
}

export function hongKongFiles(): string[] {
  return realFiles('hongkong', ['03738_2023-06-20_book', '03738_2023-06-20_queues']);
}

/** One stock's files, as an import would store them. */
export async function readStock(paths: readonly string[]): Promise<StockData> {
  const files = paths.map((path) => ({ name: basename(path), open: () => createReadStream(path) }));
  const blocks: Record<Stream, Uint8Array[]> = { books: [], events: [], queues: [], labels: [] };
  let rule: Pick<StockData, 'symbol' | 'tick'> = { symbol: '', tick: null };
  for await (const event of readBooks(files, { storedZones: new Map() })) {
    if (event.type === 'stock') rule = { symbol: event.symbol, tick: event.inferredTick };
    if (event.type === 'block') blocks[event.stream].push(event.data);
  }
  return { ...rule, ...blocks };
}
