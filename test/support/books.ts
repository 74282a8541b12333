import { bookCsvChunks } from '@lobscope/market/formats/book-csv-writer';
import { randomWalkBooks, type RandomWalkOptions } from '@lobscope/market/simulation/random-walk';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { scratchFolder } from './scratch.js';

export async function writeScratchFile(name: string, content: Parameters<typeof writeFile>[1]) {
  const path = join(scratchFolder(), name);
  await writeFile(path, content);
  return path;
}

export function writeBooks(symbol: string, options: RandomWalkOptions) {
  return writeScratchFile(`${symbol.replace(/\W/g, '_')}.csv`, bookCsvChunks(symbol, randomWalkBooks(options)));
}
