import type { Rules } from '../expected.fixture.js';
import { STOCK } from '../world.fixture.js';

export default (({ price, spare, after }) => {
  const [experiment, run, spareOne] = [`id: "${price.id}"`, `"${price.runs[0].id}"`, `id: "${spare.id}"`];
  const spec = `spec: { study: "price", stocks: ["${STOCK}"], epochs: 1, levels: 2 }`;
  return {
    query: {
      studies: ['stranger'],
      experiment: ['guest', experiment],
      run: ['guest', `id: ${run}`],
      runs: ['guest', `ids: [${run}]`],
      experiments: ['viewer', 'limit: 1, offset: 2'],
      deletedExperiments: ['viewer'],
      previewExperiment: ['viewer', spec],
      questions: ['viewer'],
      backends: ['viewer'],
    },
    subscription: {
      experimentUpdated: ['guest', experiment],
      runUpdated: ['guest', `experimentId: "${price.id}"`],
    },
    mutation: {
      launchExperiment: ['member', spec],
      startDemo: ['member', '', 'CONFLICT'],
      cancelExperiment: ['author', experiment],
      retryExperiment: ['author', experiment],
      cancelRun: ['author', `id: ${run}`],
      retryRun: ['author', `id: ${run}`],
      deleteExperiment: ['author', after(`restoreExperiment(${spareOne})`, spareOne)],
      restoreExperiment: ['author', after(`deleteExperiment(${spareOne})`, spareOne)],
    },
    guestTypes: `Baselines Choice Contest CurvePoint Detection DetectionScores Evaluation Experiment InjectedPart
      InjectedParts LaunchedStock Model RuleEvaluations Run RunCounts ScoreGroup Scores Setting Split SplitPart
      StockDetection Study Trial`,
    closedToGuests: 'Experiment.author Experiment.requestedBackend',
  };
}) satisfies Rules;
