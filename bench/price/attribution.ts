import { DEFAULT_MARKET, simulateMarket, type MarketSettings } from '@lobscope/market/simulation/market';
import { rankBrokers } from '@lobscope/ml/price/attribution/rank';
import type { Finding, Tally } from '@lobscope/ml/price/attribution/types';
import { tallyRun } from '@lobscope/ml/price/attribution/tally-run';
import { runPriceStudy } from '@lobscope/ml/price/run';
import { priceRunSettings, priceSpecSchema } from '@lobscope/ml/price/settings';
import { cpuSeconds } from '../support/cpu.js';
import { HOOKS, useOneThread } from '../support/in-process.js';
import { reportTarget } from '../support/report.js';
import { storedStock } from '../support/simulated-stock.js';

const SPEC = { study: 'price', models: ['fusion'], label: 'forward' };
/** Nothing was developed on these. */
const INFORMED_SEED = 900;
const EXCHANGEABLE_SEEDS = Array.from({ length: 10 }, (_, at) => 910 + at);
/** The least that has ten blocks of test samples. The null must hold however well the model was trained. */
const SMALL = { market: { stocks: 1, days: 8, ticksPerDay: 6500 }, spec: { epochs: 3 } };
const LEADERS = 10;
const FALSE_DISCOVERY_RATE = 0.05;

const isFlagged = ({ qValue }: Finding): boolean => qValue !== null && qValue <= FALSE_DISCOVERY_RATE;

/** Trains and masks as a worker does, in this process, so that the processor's time can be read. */
async function rank(
  market: Partial<MarketSettings>,
  spec = {},
): Promise<{ brokers: readonly Finding[]; informed: number[]; timing: string }> {
  await useOneThread();
  const stocks = simulateMarket({ ...DEFAULT_MARKET, ...market });
  let tally: Tally | undefined;
  let [trainingSeconds, maskingSeconds] = [0, 0];
  for (const simulated of stocks) {
    const { symbol } = simulated;
    const stock = storedStock(symbol, null, [...simulated.blocks()]);
    const [settings] = priceRunSettings(priceSpecSchema.parse({ ...SPEC, ...spec, stocks: [symbol] }));
    const started = cpuSeconds();
    const { weights, slices } = await runPriceStudy(stock, settings, 'cpu', HOOKS);
    const trained = cpuSeconds();
    tally = await tallyRun(
      stock,
      { run: { settings, weights }, parts: slices.length, groups: [], tally },
      'cpu',
      HOOKS,
    );
    trainingSeconds += trained - started;
    maskingSeconds += cpuSeconds() - trained;
  }
  return {
    brokers: rankBrokers({ tally: tally!, names: new Map(), groups: [] }).brokers,
    informed: stocks[0].informedBrokers,
    timing: `Masking took ${maskingSeconds.toFixed(0)} s of a core, and the runs ${trainingSeconds.toFixed(0)} s`,
  };
}

/** Whether masking finds the informed brokers where there are some, and flags nobody where identities mean nothing. */
export async function benchAttribution(): Promise<void> {
  console.log('Fusion under the forward label, on a default market');
  const { brokers, informed, timing } = await rank({ seed: INFORMED_SEED });
  const countInformed = (some: readonly Finding[]): number =>
    some.filter(({ brokers: [broker] }) => informed.includes(broker)).length;
  const leaders = countInformed(brokers.slice(0, LEADERS));
  const busiest = countInformed(brokers.toSorted((a, b) => b.share - a.share).slice(0, LEADERS));
  const flagged = brokers.filter(isFlagged);
  reportTarget(`  ${leaders} of the top ${LEADERS} are informed`, 'at least 8', leaders >= 8);
  console.log(
    `  So are ${countInformed(flagged)} of the ${flagged.length} flagged, and ${busiest} of the ${LEADERS} busiest`,
  );
  console.log(`  ${timing}`);

  console.log('On small exchangeable markets');
  let withFlags = 0;
  for (const seed of EXCHANGEABLE_SEEDS) {
    const { brokers } = await rank({ ...SMALL.market, seed, exchangeable: true }, SMALL.spec);
    const flagged = brokers.filter(isFlagged).length;
    const tested = brokers.filter(({ pValue }) => pValue !== null && pValue < 1);
    if (tested.length === 0) throw new Error('No broker was tested, so none could be flagged.');
    if (flagged > 0) withFlags++;
    const small = tested.filter(({ pValue }) => pValue! <= 0.05).length;
    console.log(`  seed ${seed}: ${flagged} flagged; ${small} of ${tested.length} p-values are up to 0.05`);
  }
  reportTarget(`  ${withFlags} of ${EXCHANGEABLE_SEEDS.length} markets have a flag`, 'at most 2', withFlags <= 2);
}
