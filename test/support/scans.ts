import { encodeBookBlock } from '@lobscope/market/book/block-codec';
import { tickTimeNs } from '@lobscope/market/book/block';
import { encodeEventBlock } from '@lobscope/market/book/event-block';
import { lobsterBookChunks, lobsterFileNames, lobsterMessageChunks } from '@lobscope/market/formats/lobster-writer';
import { inject } from '@lobscope/market/manipulation/inject';
import { measureOrderSizes } from '@lobscope/market/manipulation/order-sizes';
import { readTapes } from '@lobscope/market/manipulation/read-tapes';
import { Random } from '@lobscope/market/random';
import { DEFAULT_MARKET, simulateMarket } from '@lobscope/market/simulation/market';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { scratchFolder } from './scratch.js';
import type { TestServer } from './server.js';

export const SIMULATED_ZONE = 'Asia/Hong_Kong';

/** It trains in a moment and detects little, which is enough to test what is done with its alerts. */
export const QUICK_DETECTOR = {
  ...{ study: 'spoofing', encoders: ['none'], detectors: ['isolation-forest'] },
  ...{ testEpisodes: 3, trainingEpisodes: 3, detectorWindows: 300 },
};

/** Runs commands side by side, and throws if one fails. */
export async function runAll(server: TestServer, commands: string[][]) {
  for (const { code, stderr } of await Promise.all(commands.map(server.cli))) {
    if (code !== 0) throw new Error(`${stderr}\n${server.log()}`);
  }
}

export async function trainDetector(server: TestServer, spec: object): Promise<string> {
  const { json, stderr } = await server.run(spec);
  if (json.runs[0].status !== 'finished') throw new Error(`${stderr}\n${server.log()}`);
  return json.runs[0].id;
}

export async function* scanUpdates(server: TestServer, id: string) {
  const query = 'subscription ($id: ID!) { scanUpdated(id: $id) { status days scannedDays stocks { status error } } }';
  for await (const { data, errors } of server.subscribe(query, { id })) {
    if (errors) throw new Error(JSON.stringify(errors));
    yield data.scanUpdated;
  }
}

/** A LOBSTER pair of one simulated day, with spoofing and layering written into it, and when each episode took place. */
export async function writePlantedDay(
  symbol: string,
  options: { seed: number; ticks: number; episodes: number; levels: number },
) {
  const { seed, ticks, episodes, levels } = options;
  const [stock] = simulateMarket({ ...DEFAULT_MARKET, stocks: 1, days: 1, ticksPerDay: ticks, seed });
  const blocks = [...stock.blocks()];
  const stored = {
    ...{ symbol: stock.symbol, tick: null },
    books: blocks.map(({ books }) => encodeBookBlock(books)),
    events: blocks.map(({ events }) => encodeEventBlock(events)),
  };
  const tapes = [...readTapes(stored, { feed: 'events', levels })];
  const plan = {
    ...{ style: 'interleaved', kinds: ['spoofing', 'layering'], levels: [1, 2, 3, 4, 5], profile: 'paper' },
    ...{ sizes: measureOrderSizes(tapes), episodes: episodes / tapes.length, lookAlikes: 0, marginTicks: 200 },
  } as const;
  const injected = tapes.map((tape, at) =>
    inject(tape, { ...plan, firstTurn: at * plan.episodes }, new Random(seed, 'planting', at)),
  );

  // Injected orders have negative ids, which LOBSTER's files cannot hold.
  for (const { tape } of injected)
    tape.events!.orderIds.set(tape.events!.orderIds.map((id) => (id < 0 ? 1e9 - id : id)));

  const folder = scratchFolder();
  const names = lobsterFileNames(symbol, tapes[0].books.day, levels);
  const paths = [join(folder, names.messages), join(folder, names.books)];
  await writeFile(
    paths[0],
    lobsterMessageChunks(
      injected.map(({ tape }) => tape.events!),
      SIMULATED_ZONE,
    ),
  );
  await writeFile(paths[1], lobsterBookChunks(injected.map(({ tape }) => tape.books)));
  const planted = injected.flatMap(({ tape, episodes, episodeOf }) =>
    episodes.map((_, episode) => {
      const ticks = [...episodeOf.keys()].filter((tick) => episodeOf[tick] === episode);
      const [startMs, endMs] = [ticks[0], ticks.at(-1)!].map((tick) =>
        Number(tickTimeNs(tape.books, tick) / 1_000_000n),
      );
      return { startMs, endMs, orderIds: [...new Set(ticks.map((tick) => String(tape.events!.orderIds[tick])))] };
    }),
  );
  return { paths, planted };
}
