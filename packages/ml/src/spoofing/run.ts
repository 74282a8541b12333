import { InputError } from '@lobscope/market/errors';
import { Random } from '@lobscope/market/random';
import type { BackendRequest } from '../engine/backend-names.js';
import { useBackend } from '../engine/backend.js';
import { Checkpointer } from '../study/checkpointer.js';
import type { RunHooks } from '../study/run-hooks.js';
import type { StockData } from '../study/stock-data.js';
import { buildDataset } from './data/dataset.js';
import { MISSING_ON_SNAPSHOTS } from './data/feature-names.js';
import type { Scored } from './data/sequences.js';
import { WindowPool } from './data/windows.js';
import type { DetectorState } from './detectors/detector.js';
import { detectorEntry } from './detectors/registry.js';
import { thresholdsByAlerts } from './evaluation/alerts.js';
import { AnswerKey } from './evaluation/answer-key.js';
import { rivalsOn } from './evaluation/contest.js';
import { buildNetworks } from './networks.js';
import { Representation } from './representation.js';
import { Scorer, type FittedDetector } from './scorer.js';
import type { SpoofingRunSettings } from './settings.js';
import { storeDetector } from './stored-detector.js';
import { train } from './training/train.js';
import type { SpoofingRunResult } from './types.js';

/** `scoresOf` gives an array for each detector. This gives, for each detector, an array for each item. */
async function scoreEach<Item>(
  checkpointer: Checkpointer,
  stage: string,
  items: readonly Item[],
  scoresOf: (item: Item) => Promise<Float32Array[]>,
): Promise<(detector: number) => Float32Array[]> {
  const scores: Float32Array[][] = [];
  for (const [at, item] of items.entries())
    scores.push(await checkpointer.stage(`${stage} ${at}`, () => scoresOf(item)));
  return (detector) => scores.map((each) => each[detector]);
}

/**
 * Trains one encoder on some stocks, fits each run's detector on its normal latents, takes thresholds from validation
 * data, and scores the test data once. The runs differ only in their detector.
 */
export async function runSpoofingStudy(
  stocks: readonly StockData[],
  runs: readonly SpoofingRunSettings[],
  backend: BackendRequest,
  hooks: RunHooks,
): Promise<SpoofingRunResult[]> {
  const { signal } = hooks;
  const [shared] = runs;
  const { seed, nu } = shared;
  const { name, description } = await useBackend(backend);
  const { shape, stocks: sets } = await buildDataset(stocks, shared, signal);
  const copiesOf = (part: 'validation' | 'test' | 'unseen'): Scored[] => sets.flatMap((set) => set[part]);
  const pools = {
    train: new WindowPool(sets.flatMap((set) => set.train)),
    validation: new WindowPool(copiesOf('validation')),
  };
  if (pools.train.count(false) === 0 || pools.validation.count(false) === 0) {
    throw new InputError('Every window holds part of an episode, so none shows what is normal. Lower the prevalence.');
  }
  const networks = await buildNetworks(shared, shape);
  const parameters = (networks.book?.layout.size ?? 0) + (networks.main?.layout.size ?? 0);
  const checkpointer = new Checkpointer(hooks.checkpoints, { backend: name, parameters });
  const { weights, ...training } = await train(networks, pools, shared, hooks, checkpointer);

  using representation = new Representation(networks, weights);
  const normalWindows = pools.train.sampleNormal(shared.detectorWindows, new Random(seed, 'detector windows'));
  const normal = await representation.latents(normalWindows, signal);
  const states: DetectorState[] = [];
  const detectors: FittedDetector[] = [];
  for (const run of runs) {
    const { detector } = await detectorEntry(run.detector).load();
    const state = await checkpointer.stage(`fit ${run.detector}`, () => detector.fit(normal, { nu, seed, signal }));
    states.push(state);
    detectors.push((latents) => detector.score(state, latents));
  }

  const scorer = new Scorer(representation, detectors, signal);
  // A later attempt may have fewer runs, since some have finished or were cancelled.
  const scoring = `score ${runs.map(({ detector }) => detector).join()}`;
  const scorePart = async (
    part: 'validation' | 'test' | 'unseen',
  ): Promise<{ key: AnswerKey; of: (run: number) => Float32Array[] }> => ({
    key: new AnswerKey(copiesOf(part)),
    of: await scoreEach(checkpointer, `${scoring} ${part}`, copiesOf(part), (copy) => scorer.scoreCopy(copy)),
  });
  const [validation, test, unseen] = [
    await scorePart('validation'),
    await scorePart('test'),
    await scorePart('unseen'),
  ];
  const quiet: Awaited<ReturnType<typeof scoreEach>>[] = [];
  for (const { symbol, cleanValidation } of sets) {
    const stage = `${scoring} quiet ${symbol}`;
    quiet.push(await scoreEach(checkpointer, stage, cleanValidation, (sequence) => scorer.score(sequence)));
  }
  const testRivals = await rivalsOn(test.key, validation.key, shape.feed, signal);
  // Left as they were, the rules would miss the unseen episodes by construction, and any model would seem to beat them.
  const retuning = new AnswerKey(sets.flatMap((set) => set.unseenValidation));
  const isUnseenShown = unseen.key.episodes > 0 && retuning.episodes > 0;
  const unseenRivals = isUnseenShown ? await rivalsOn(unseen.key, retuning, shape.feed, signal) : null;

  return runs.map((settings, run) => {
    const { threshold, scores } = validation.key.tune(validation.of(run));
    const stockDays = sets.reduce((sum, set) => sum + set.validationDays, 0);
    return {
      ...training,
      backend: name,
      device: description,
      feed: shape.feed,
      levels: shape.levels,
      missingFeatures: shape.feed === 'snapshots' ? MISSING_ON_SNAPSHOTS : [],
      parameters,
      stocks: sets.map(({ symbol, splitBy, parts, test: own }) => ({
        symbol,
        splitBy,
        parts,
        test: test.key.scoreSome(test.of(run), threshold, own),
      })),
      threshold,
      validation: scores,
      test: { ...testRivals, model: test.key.evaluate(test.of(run), threshold) },
      unseen: unseenRivals && { ...unseenRivals, model: unseen.key.evaluate(unseen.of(run), threshold) },
      weights: storeDetector({
        settings,
        networks,
        weights,
        state: states[run],
        stocks: sets.map(({ symbol, scaler, validationDays }, at) => ({
          symbol,
          scaler,
          quiet: { stockDays: validationDays, thresholds: thresholdsByAlerts(quiet[at](run)) },
        })),
        quiet: { stockDays, thresholds: thresholdsByAlerts(quiet.flatMap((scoresOf) => scoresOf(run))) },
      }),
    };
  });
}
