import { bookCsvChunks } from '@lobscope/market/formats/book-csv-writer';
import { randomWalkBooks, type RandomWalkOptions } from '@lobscope/market/simulation/random-walk';
import { startImport, upload } from './imports.js';
import type { TestServer } from './server.js';

/** The CSV lines of some days of January 2024, each a random walk of its own. */
export function januaryLines(symbol: string, dates: number[], { seed = 1, ticksPerDay = 300 } = {}) {
  const blocks = [...randomWalkBooks({ seed, days: Math.max(...dates), ticksPerDay, levels: 2, moveChance: 0.3 })];
  const wanted = blocks.filter(({ day }) => dates.includes(Number(day.slice(8))));
  return [...bookCsvChunks(symbol, wanted)].join('').trim().split(/\r?\n/);
}

/** Imports without the cost of a command's start, and gives the import as it ended. */
export async function importLines(server: TestServer, lines: string[], input = {}, name = 'books.csv') {
  const uploads = [await upload(server, name, lines.join('\n'))];
  return importEnd(server, await startImport(server, { uploads, ...input }));
}

export function importWalk(server: TestServer, symbol: string, walk: RandomWalkOptions, input = {}) {
  return importLines(server, [[...bookCsvChunks(symbol, randomWalkBooks(walk))].join('')], input);
}

export async function simulate(server: TestServer, input: object) {
  const query = 'mutation ($input: SimulationInput!) { simulateMarket(input: $input) { id } }';
  return importEnd(server, (await server.graphql(query, { input })).simulateMarket.id);
}

async function importEnd(server: TestServer, id: string) {
  const query = `subscription ($id: ID!) { importUpdated(id: $id) { status error stocks {
    symbol sector days labelledDays zone tick tickSource addedDays replacedDays replacedDaysUsedBy { kind id unfinished use }
  } } }`;
  const { data, errors } = (await Array.fromAsync(server.subscribe(query, { id }))).at(-1);
  if (errors) throw new Error(`${JSON.stringify(errors)}\n${server.log()}`);
  return data.importUpdated;
}
