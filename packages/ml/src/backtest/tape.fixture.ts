import { selectSamples } from '../price/data/selection.js';
import { readSeries } from '../price/data/series.js';
import { NEVER_ABORTED, settingsWith, stockOf } from '../price/study.fixture.js';
import { recordTape } from './record-tape.js';

export const FREE = { feeBps: 0, minimumFee: 0, dutyBps: 0 };

/** From the probability of up less that of down, for each sample. */
function predictionsOf(leans: number[]) {
  return {
    classes: Uint8Array.from(leans, (lean) => 1 + Math.sign(lean)),
    probabilities: Float32Array.from(leans.flatMap((lean) => [(1 - lean) / 2, 0, (1 + lean) / 2])),
  };
}

/** Every tick is a test sample. */
export async function tapeOfTicks(blocks, leans: number[]) {
  const series = await readSeries(stockOf(blocks), NEVER_ABORTED);
  const { segments } = series;
  const labels = { momentum: new Uint8Array(leans.length).fill(1) };
  const selection: any = { series, labels, split: { parts: { test: { segments, spans: segments } } } };
  return recordTape(selection, { horizon: 1, label: 'forward' }, { test: predictionsOf(leans) });
}

/** Split as a study splits it. `leanAt` is given the doubled mid-prices, a tick's number and its part. */
export async function studiedTape(blocks, leanAt, spec = {}, rule = {}) {
  const settings = settingsWith(spec);
  const selection = await selectSamples(stockOf(blocks, rule), settings, 0, NEVER_ABORTED);
  const [validation, test] = ['validation', 'test'].map((part) => {
    const ticks = selection.split.parts[part].spans.flatMap(({ start, end }) =>
      Array.from({ length: end - start }, (_, at) => start + at),
    );
    return predictionsOf(ticks.map((tick) => leanAt(selection.series.twiceMids, tick, part)));
  });
  return recordTape(selection, settings, { test, validation });
}

/** Rows of milliseconds, bids and asks. Each side is its levels' prices and sizes, one after another. */
export function blockOfRows(rows, { day = '2024-01-02', priceDecimals = 2, sizeDecimals = 0 } = {}) {
  const levels = 2;
  const column = (side: number, offset: number) =>
    Float64Array.from(rows.flatMap((row) => [row[side][offset], row[side][2 + offset] ?? 0]));
  return {
    ...{ day, levels, priceDecimals, sizeDecimals },
    startNs: BigInt(Date.parse(`${day}T02:00:00Z`) + rows[0][0]) * 1_000_000n,
    offsetsNs: Float64Array.from(rows, ([ms]) => (ms - rows[0][0]) * 1e6),
    ...{ bidPrices: column(1, 0), bidSizes: column(1, 1), askPrices: column(2, 0), askSizes: column(2, 1) },
  };
}
