import { Product } from '../support/product.js';
import { ashareFiles } from '../support/real-books.js';

const MAX_SECONDS = 300;

/** The preset's 50 epochs do not fit the limit, so it also gets a whole schedule that does. */
const VARIANTS = {
  'The paper preset, cut at the limit': { preset: 'paper' },
  'The paper preset with 2 epochs': { preset: 'paper', epochs: 2 },
  'Relative inputs, windows': { regime: 'window' },
  'Previous-day inputs, stretches': { inputs: 'previous-day' },
  'The defaults: relative inputs, stretches': {},
};

/** What the paper's inputs and regime cost on one real stock. */
export async function benchPreset(): Promise<void> {
  const [path] = ashareFiles(['CN7']);
  if (!path) return;
  await using product = await Product.start(2);
  await product.import(path);
  const lines = Object.entries(VARIANTS).map(async ([title, settings]) => {
    const [run] = (await product.run({ stocks: ['CN7'], maxSeconds: MAX_SECONDS, ...settings })).runs;
    const scores = `F1 ${run.test.f1.toFixed(3)}, momentum ${run.baselines.momentum.f1.toFixed(3)}`;
    return `${title}: ${scores}, ${run.trainSeconds.toFixed(0)} s${run.cutShort ? ', cut short' : ''}`;
  });
  console.log((await Promise.all(lines)).join('\n'));
}
