import { priceSpecSchema } from '@lobscope/ml/price/settings';
import { Refusal } from '../errors.js';
import type { Context } from '../server/context.js';
import { authorIdOf } from './authors.js';
import type { Experiment } from './experiment-types.js';

/** A seed that `lobscope simulate` does not use by default, so that its stocks have symbols of their own. */
const DEMO_MARKET = { seed: 0 };

/** Simulates a market, and asks whether broker identities foretell its prices. */
export async function startDemo({ imports, experiments, viewer }: Context): Promise<Experiment> {
  const authorId = authorIdOf(viewer);
  const started = await imports.simulate(DEMO_MARKET, { replace: false, authorId });
  const { status, stocks, error } = await imports.finished(started.id);
  if (status !== 'finished') throw new Refusal('CONFLICT', error ?? 'The simulation was cancelled.');
  const spec = priceSpecSchema.parse({
    study: 'price',
    stocks: stocks.map(({ symbol }) => symbol),
    models: ['anonymous-lob', 'broker-id', 'broker-placebo'],
    label: 'forward',
  });
  return experiments.launch(spec, {
    name: 'Demo: what broker identities reveal in a simulated market',
    backend: 'auto',
    authorId,
  });
}
