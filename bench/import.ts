import { TABLE_FORMATS } from '@lobscope/market/exporting/write-table';
import { mkdtempDisposable, stat } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { EVERY_EVENT, SNAPSHOTS, writeBookFile } from './import/book-files.js';
import { Product } from './support/product.js';
import { outputOf, peerProgram, PYTHON } from './support/programs.js';
import { IS_QUICK } from './support/quick.js';
import { median, reportTarget, whole } from './support/report.js';
import { watchServer, type Load } from './support/watch-server.js';

const ROWS = IS_QUICK ? 50_000 : 2_000_000;
const ROUNDS = IS_QUICK ? 1 : 3;
const SCALE_ROWS = IS_QUICK ? [50_000, 250_000] : [4_000_000, 20_000_000];

const LEAST_ROWS_PER_SECOND = { csv: 200_000, parquet: 500_000 };
const MOST_ADDED_MEGABYTES = 1500;
/** Time a row may grow by this much and still be called linear. */
const MOST_SLOWING = 1.25;

const PANDAS_REWRITE = 'import sys, pandas; pandas.read_parquet(sys.argv[1]).to_parquet(sys.argv[1])';

/** Through the command line, from its start until the books are stored. */
async function importSeconds(product: Product, path: string, rows: number): Promise<number> {
  const startMs = performance.now();
  const [{ ticks }] = await product.import(path);
  if (ticks !== rows) throw new Error(`${ticks} of ${rows} rows were stored.`);
  return (performance.now() - startMs) / 1000;
}

/** Watching takes a good part of a core, so rates are measured without it. */
async function timeImport(path: string, rows: number): Promise<number> {
  await using product = await Product.start(1);
  return await importSeconds(product, path, rows);
}

async function watchImport(path: string, rows: number): Promise<Load<unknown>> {
  await using product = await Product.start(1);
  return await watchServer(product, () => importSeconds(product, path, rows));
}

/** A quick run is mostly start-up, so it is held to no target. */
function report(figure: string, target: string, isMet: boolean): void {
  if (IS_QUICK) console.log(figure);
  else reportTarget(figure, target, isMet);
}

/** Rates of import, beside the time that pandas takes only to read the same files. */
export async function benchImport(): Promise<void> {
  console.log(`${whole(ROWS)} ten-level rows, in seconds on the clock, as the median of ${ROUNDS}.`);
  for (const pace of [EVERY_EVENT, SNAPSHOTS]) {
    for (const format of TABLE_FORMATS) {
      await using folder = await mkdtempDisposable(join(tmpdir(), 'lobscope-bench-'));
      const path = await writeBookFile(folder.path, 'RATE', { rows: ROWS, pace, format });
      // With the codec, dictionaries and row groups that most users' files have.
      if (format === 'parquet') await outputOf([PYTHON, '-c', PANDAS_REWRITE, path]);
      const [ours, theirs]: number[][] = [[], []];
      for (let round = 0; round < ROUNDS; round++) {
        ours.push(await timeImport(path, ROWS));
        theirs.push(Number(await outputOf([...peerProgram('pandas_read.py'), '--clock', path])));
      }
      const [seconds, least] = [median(ours), LEAST_ROWS_PER_SECOND[format]];
      const file = `${format}, ${pace.name}, ${whole((await stat(path)).size / 1e6)} MB`;
      report(
        `${file}: ${seconds.toFixed(1)} s, ${whole(ROWS / seconds)} rows a second`,
        whole(least),
        ROWS / seconds >= least,
      );
      const ratio = median(theirs) / seconds;
      console.log(
        `  pandas reads it in ${median(theirs).toFixed(1)} s: ${ratio.toFixed(2)}x (goal: 2x; ${ratio >= 2 ? 'met' : 'missed'})`,
      );
    }
  }
}

/** Whether time grows with the rows, and memory does not. The largest file and its upload take 11 GB of disk. */
export async function benchImportScale(): Promise<void> {
  for (const format of TABLE_FORMATS) {
    const secondsPerRow: number[] = [];
    for (const rows of SCALE_ROWS) {
      await using folder = await mkdtempDisposable(join(tmpdir(), 'lobscope-bench-'));
      const path = await writeBookFile(folder.path, 'SCALE', { rows, pace: EVERY_EVENT, format });
      const { seconds, addedMegabytes } = await watchImport(path, rows);
      secondsPerRow.push(seconds / rows);
      console.log(`${format}, ${whole(rows)} rows: ${seconds.toFixed(1)} s, ${whole(rows / seconds)} a second`);
      report(
        `  added memory ${whole(addedMegabytes)} MB`,
        `under ${whole(MOST_ADDED_MEGABYTES)}`,
        addedMegabytes < MOST_ADDED_MEGABYTES,
      );
    }
    const slowing = secondsPerRow[1] / secondsPerRow[0];
    report(
      `  time a row, ${slowing.toFixed(2)} times that in the smaller file`,
      `at most ${MOST_SLOWING}`,
      slowing <= MOST_SLOWING,
    );
  }
}
