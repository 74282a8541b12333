import { letHeapGrow } from '@lobscope/api/heap-growth';
import { DEFAULT_MARKET, simulateMarket } from '@lobscope/market/simulation/market';
import { useBackend } from '@lobscope/ml/engine/backend';
import { buildDataset } from '@lobscope/ml/price/data/dataset';
import { CLASS_COUNT } from '@lobscope/ml/price/data/labels';
import { buildNetwork } from '@lobscope/ml/price/models/network';
import { priceRunSettings, priceSpecSchema } from '@lobscope/ml/price/settings';
import { Scorer } from '@lobscope/ml/price/training/predict';
import { storedStock } from '../support/simulated-stock.js';

// Prints the samples scored in a second, with batch assembly.

const [model, views, seconds] = process.argv.slice(2);
letHeapGrow();
await useBackend('cpu');
const [simulated] = simulateMarket({ ...DEFAULT_MARKET, stocks: 1 });
const { symbol } = simulated;
const stock = storedStock(symbol, '0.01', [...simulated.blocks()]);
const spec = priceSpecSchema.parse({ study: 'price', stocks: [symbol], models: [model], mirror: views === '2' });
const [settings] = priceRunSettings(spec);
const { signal } = new AbortController();
const dataset = await buildDataset(stock, settings, signal);
const network = await buildNetwork(settings, dataset.fit);
const weights = network.layout.initialValues(1);
using scorer = new Scorer(network, settings, dataset, dataset.split.parts.train);

async function scoreLargestPart(): Promise<number> {
  return (await scorer.logits(weights, signal)).length / CLASS_COUNT;
}

await scoreLargestPart();
const startMs = performance.now();
let samples = 0;
while (performance.now() - startMs < 1000 * Number(seconds)) samples += await scoreLargestPart();
console.log((1000 * samples) / (performance.now() - startMs));
