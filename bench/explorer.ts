import { bookCsvChunks } from '@lobscope/market/formats/book-csv-writer';
import { randomWalkBooks } from '@lobscope/market/simulation/random-walk';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Random } from '@lobscope/market/random';
import type { BookBlock } from '@lobscope/market/book/block';
import { launchChromium, type Page } from '../test/support/launch-chromium.js';
import { signIn, timeVisits } from './dashboard/visits.js';
import { Product } from './support/product.js';
import { IS_QUICK } from './support/quick.js';
import { median, reportTarget, whole } from './support/report.js';

const TICKS = IS_QUICK ? [100_000] : [100_000, 1_000_000];
const ROUNDS = IS_QUICK ? 1 : 3;
const TARGET_MS = 1000;
const PATIENCE_MS = 60_000;
/** A server goes on warming its trainers for a moment after it starts to answer. */
const SETTLING_MS = IS_QUICK ? 0 : 5000;

/** The whole range is drawn from every one of its ticks by then, and the ladder is there. */
const DRAWN = 'body:has([aria-busy="false"] [data-layer="depth"]):has(table[aria-label="Order book"])';

/** The worst case for reading: such blocks hardly compress. */
function* withNewSizes(blocks: Iterable<BookBlock>): Generator<BookBlock> {
  const random = new Random(1, 'sizes');
  const redrawn = (sizes: Float64Array): Float64Array => sizes.map(() => 1 + random.below(20_000));
  for (const block of blocks) yield { ...block, askSizes: redrawn(block.askSizes), bidSizes: redrawn(block.bidSizes) };
}

const FEEDS = [
  { symbol: 'EVENTS', title: 'three sizes change a tick', reshape: (blocks: Iterable<BookBlock>) => blocks },
  { symbol: 'SNAPSHOTS', title: 'every size changes', reshape: withNewSizes },
];

/** Until the frame that shows the outcome has been laid out. */
function timePress(page: Page, button: string, shown: string): Promise<number> {
  return page.evaluate<number>(`(async () => {
    const startMs = performance.now();
    document.querySelector(${JSON.stringify(`[aria-label="${button}"]`)}).click();
    do {
      await new Promise(requestAnimationFrame);
      if (performance.now() - startMs > ${PATIENCE_MS}) throw new Error('The page never answered a press.');
    } while (!document.querySelector(${JSON.stringify(shown)}));
    await new Promise((laidOut) => setTimeout(laidOut));
    return performance.now() - startMs;
  })()`);
}

async function timeRound(product: Product, symbol: string, ticks: number): Promise<Record<string, number>> {
  await using browser = await launchChromium();
  const session = await signIn(browser, product);
  await product.restart();
  await sleep(SETTLING_MS);
  const [{ url }, path] = [product.server, `/explorer/?symbol=${symbol}`];
  const { coldMs: cold, warmMs: warm } = await timeVisits(browser, { url, session }, { path, shown: DRAWN });
  const page = await browser.newPage({ storageState: session });
  await page.goto(url + path, { waitUntil: 'networkidle' });
  await page.locator(DRAWN).waitFor();
  const zooms: number[] = [];
  for (let shown = ticks; shown > 100; shown /= 3) zooms.push(await timePress(page, 'Zoom in', DRAWN));
  const cursor = await timePress(page, 'Next tick', `[data-tick="${ticks / 2 + 1}"]`);
  return { cold, warm, zoom: median(zooms), slowestZoom: Math.max(...zooms), cursor };
}

/** One ten-level day on the embedded database. Each round has a new server and a new browser. */
export async function benchExplorer(): Promise<void> {
  for (const ticks of TICKS) {
    await using product = await Product.start(1);
    for (const { symbol, title, reshape } of FEEDS) {
      const path = join(product.folder, `${symbol}.csv`);
      await writeFile(path, bookCsvChunks(symbol, reshape(randomWalkBooks({ seed: 1, days: 1, ticksPerDay: ticks }))));
      await product.import(path);
      const rounds: Record<string, number>[] = [];
      while (rounds.length < ROUNDS) rounds.push(await timeRound(product, symbol, ticks));
      const ms = (name: string): number => median(rounds.map((round) => round[name]));
      reportTarget(
        `${whole(ticks)} ticks, ${title}: opens in ${whole(ms('cold'))} ms cold ` +
          `(${rounds.map(({ cold }) => whole(cold)).join(', ')}) and ${whole(ms('warm'))} ms warm; ` +
          `a zoom takes ${whole(ms('zoom'))} ms, the slowest ${whole(ms('slowestZoom'))} ms, and a cursor move ${whole(ms('cursor'))} ms`,
        `cold under ${whole(TARGET_MS)} ms`,
        ms('cold') < TARGET_MS,
      );
    }
  }
}
