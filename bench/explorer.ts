import { bookCsvChunks } from '@lobscope/market/formats/book-csv-writer';
import { randomWalkBooks } from '@lobscope/market/simulation/random-walk';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Random } from '@lobscope/market/random';
import type { BookBlock } from '@lobscope/market/book/block';
import { chromiumPath } from '../test/support/chromium.js';
import { launchChromium, type Page } from '../test/support/launch-chromium.js';
import { Product } from './product.js';
import { median, reportTarget, whole } from './report.js';
import { IS_QUICK } from './speed/table.js';

const TICKS = IS_QUICK ? [100_000] : [100_000, 1_000_000];
const ROUNDS = IS_QUICK ? 1 : 3;
const TARGET_MS = 1000;
/** A server goes on warming its trainers for a moment after it starts to answer. */
const SETTLING_MS = 3000;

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

/** On the page's own clock, which starts at its navigation, and once the frame that shows it has been painted. */
function msUntilShown(page: Page, selector: string, pressed?: string): Promise<number> {
  return page.evaluate<number>(`(async () => {
    const [selector, pressed] = ${JSON.stringify([selector, pressed ?? null])};
    const startMs = pressed ? performance.now() : 0;
    if (pressed) document.querySelector(pressed).click();
    do {
      await new Promise(requestAnimationFrame);
      if (performance.now() - startMs > 60000) throw new Error('The page never showed ' + selector);
    } while (!document.querySelector(selector));
    await new Promise((painted) => setTimeout(painted));
    return performance.now() - startMs;
  })()`);
}

async function timeVisit(product: Product, symbol: string, ticks: number): Promise<Record<string, number>> {
  await product.restart();
  await using browser = await launchChromium();
  const { url, token } = product.server;
  const page = await browser.newPage({ baseURL: url, viewport: { width: 1280, height: 900 } });
  // Signs in without loading a page, so that the browser's cache is as empty as the server's.
  await page.request.post('/auth/owner-link', { data: { token }, failOnStatusCode: true });
  await sleep(SETTLING_MS);
  async function open(): Promise<number> {
    await page.goto(`/explorer/?symbol=${symbol}`, { waitUntil: 'commit' });
    return msUntilShown(page, DRAWN);
  }
  const [cold, warm] = [await open(), await open()];
  const zooms: number[] = [];
  for (let shown = ticks; shown > 100; shown /= 3) zooms.push(await msUntilShown(page, DRAWN, '[aria-label="Zoom in"]'));
  const cursor = await msUntilShown(page, `[data-tick="${ticks / 2 + 1}"]`, '[aria-label="Next tick"]');
  return { cold, warm, zoom: median(zooms), slowestZoom: Math.max(...zooms), cursor };
}

/** One ten-level day on the embedded database. Each round has a new server and a new browser. */
export async function benchExplorer(): Promise<void> {
  if (!chromiumPath) throw new Error('This benchmark needs Chromium on the PATH or in LOBSCOPE_CHROMIUM.');
  for (const ticks of TICKS) {
    await using product = await Product.start(1);
    for (const { symbol, title, reshape } of FEEDS) {
      const path = join(product.folder, `${symbol}.csv`);
      await writeFile(path, bookCsvChunks(symbol, reshape(randomWalkBooks({ seed: 1, days: 1, ticksPerDay: ticks }))));
      await product.import(path);
      const rounds: Record<string, number>[] = [];
      while (rounds.length < ROUNDS) rounds.push(await timeVisit(product, symbol, ticks));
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
