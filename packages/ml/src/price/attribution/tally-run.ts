import { sum } from '@lobscope/market/arithmetic';
import type { BackendRequest } from '../../engine/backend-names.js';
import { useBackend } from '../../engine/backend.js';
import type { RunHooks } from '../../study/run-hooks.js';
import type { StockData } from '../../study/stock-data.js';
import type { StoredRun } from '../apply.js';
import { buildDataset } from '../data/dataset.js';
import { sampleClasses } from '../data/samples.js';
import { FIRST_BROKER_TOKEN } from '../data/vocabulary.js';
import { loadModel } from '../stored-model.js';
import { scoringLength } from '../training/stretches.js';
import { alongIdentities, centreResiduals, countAppearances, lossBits, residualsOf } from './block-sums.js';
import { cutBlocks } from './blocks.js';
import { addEmbeddings, NO_COMPONENTS } from './embedding-map.js';
import { MaskableModel } from './maskable-model.js';
import type { NamedBrokers, Tally } from './types.js';

const PROGRESS_INTERVAL_MS = 500;

interface TallyInput {
  readonly run: StoredRun;
  /** The same for all of the runs that are pooled. */
  readonly parts: number | 'days';
  readonly groups: readonly NamedBrokers[];
  /** That of the earlier runs, which is added to. */
  readonly tally?: Tally;
}

function emptyTally(groups: readonly NamedBrokers[]): Tally {
  const sums = { blocks: [], brokers: new Map(), groups: groups.map(() => []), everyone: [], filledSlots: 0 };
  return { ...sums, components: NO_COMPONENTS };
}

function addAt(sums: number[], place: number, value: number): void {
  while (sums.length <= place) sums.push(0);
  sums[place] += value;
}

function placeOf({ blocks }: Tally, key: string): number {
  const place = blocks.findIndex((block) => block.key === key);
  return place >= 0 ? place : blocks.push({ key, samples: 0 }) - 1;
}

/**
 * Measures what masking costs one run on its test samples. Groups are masked exactly. Brokers take two backward passes
 * for all of them: one half-way to being masked, for their rises, and one wholly masked, for their evidence. That
 * gradient cannot depend on who stands where, which is why the evidence has a null that holds.
 */
export async function tallyRun(
  stock: StockData,
  { run, parts, groups, tally = emptyTally(groups) }: TallyInput,
  backend: BackendRequest,
  hooks: RunHooks,
): Promise<Tally> {
  await useBackend(backend);
  const { predictor, fit } = await loadModel(run.weights);
  const dataset = await buildDataset(stock, run.settings, hooks.signal, fit);
  const { test } = dataset.split.parts;
  const actual = sampleClasses(dataset.labels.actual, test);
  const blocks = cutBlocks(test.spans, scoringLength(predictor.settings), parts);
  const places = blocks.map(({ key }) => placeOf(tally, key));
  const brokerOf = (token: number): number => fit.vocabulary[token - FIRST_BROKER_TOKEN];
  using model = new MaskableModel(predictor, dataset, hooks.signal);

  let [step, reportedMs] = [0, performance.now()];
  const advance = (): void => {
    step++;
    if (performance.now() - reportedMs < PROGRESS_INTERVAL_MS) return;
    reportedMs = performance.now();
    hooks.onProgress({ step, plannedSteps: groups.length + blocks.length });
  };

  const plainLosses = lossBits(await model.logits(predictor.weights), actual, blocks);
  const addRises = (sums: number[], logits: Float32Array): void =>
    lossBits(logits, actual, blocks).forEach((loss, at) => addAt(sums, places[at], loss - plainLosses[at]));
  for (const [at, { brokers }] of groups.entries()) {
    const members = new Set(brokers);
    addRises(tally.groups[at], await model.logits(model.masked((token) => Number(members.has(brokerOf(token))))));
    advance();
  }

  const [halfMasked, allMasked] = [model.masked(() => 0.5), model.masked(() => 1)];
  const blindLogits = await model.logits(allMasked);
  addRises(tally.everyone, blindLogits);
  const blindResiduals = residualsOf(blindLogits, actual);
  const halfResiduals = residualsOf(await model.logits(halfMasked), actual);
  for (const [at, block] of blocks.entries()) {
    centreResiduals(blindResiduals, block);
    const counts = countAppearances(dataset.queues!, block, model.tokens);
    const rises = alongIdentities(await model.gradient(halfMasked, block.stretches, halfResiduals), model);
    const evidence = alongIdentities(await model.gradient(allMasked, block.stretches, blindResiduals), model, counts);
    tally.blocks[places[at]].samples += block.samples;
    tally.filledSlots += sum(counts);
    for (let token = FIRST_BROKER_TOKEN; token < model.tokens; token++) {
      const effect = tally.brokers.get(brokerOf(token)) ?? { appearances: 0, rises: [], evidence: [] };
      tally.brokers.set(brokerOf(token), effect);
      effect.appearances += counts[token];
      addAt(effect.rises, places[at], rises[token]);
      addAt(effect.evidence, places[at], evidence[token]);
    }
    advance();
  }
  const embeddings = model.identities.subarray(FIRST_BROKER_TOKEN * model.width);
  tally.components = addEmbeddings(tally.components, fit.vocabulary, embeddings);
  return tally;
}
