import { average } from '@lobscope/market/arithmetic';
import type { Detection } from '@lobscope/ml/spoofing/report/detections';
import type { Outcome } from '@lobscope/ml/spoofing/report/outcome';
import { availableParallelism } from 'node:os';
import { Product } from '../support/product.js';
import { amznFiles } from '../support/real-books.js';
import { reportTarget } from '../support/report.js';
import { timelineOf } from '../support/results.js';

const SEEDS = [1, 2, 3];
const TARGET = { aucPr: 0.85, auroc: 0.99, f4: 0.93 };
const PAPER = { aucPr: 0.675, auroc: 0.975, f4: 0.881 };
const METRICS = ['aucPr', 'auroc', 'f4'] as const;
const AIM = 0.8;

const MEANS = `query ($id: ID!) {
  experiment(id: $id) {
    report { detections(by: all) { label test { ...outcome } unseen { ...outcome } } }
  }
}
fragment outcome on Outcome {
  model { aucPr { value low high } auroc f4 prevalence episodeRecall falseAlarmsPerHour lookAlikesFlagged }
  rules { shortGaps { aucPr { value } auroc f4 } quickCancels { aucPr { value } auroc f4 } }
  gain { value low high } oracleAucPr episodes
}`;

interface Launch {
  readonly runs: { mode: string; seed: number; test: Record<(typeof METRICS)[number], number> }[];
  readonly means: Detection[];
  readonly longestSeconds: number;
}

const score = (value: number | null | undefined): string => value?.toFixed(3) ?? 'n/a';

function describe({ model, rules, gain, oracleAucPr, episodes }: Outcome): string {
  const three = ({ aucPr, auroc, f4 }: Outcome['model']): string => [aucPr.value, auroc, f4].map(score).join(' / ');
  return [
    `AUC-PR / AUROC / F4 ${three(model)}`,
    rules && `short gaps ${three(rules.shortGaps)}, quick cancels ${three(rules.quickCancels)}`,
    `gain ${score(gain?.value)} (${score(gain?.low)} to ${score(gain?.high)})`,
    `oracle ${score(oracleAucPr)}`,
    `${episodes?.toFixed(0)} episodes at ${score(model.prevalence)}, ${score(model.episodeRecall)} found`,
    `${model.falseAlarmsPerHour?.toFixed(0)} false alarms an hour`,
    model.lookAlikesFlagged !== null && `${score(model.lookAlikesFlagged)} of look-alikes flagged`,
  ]
    .filter(Boolean)
    .join('; ');
}

async function launch(product: Product, title: string, spec: object): Promise<Launch> {
  const { id, runs } = await product.run({ study: 'spoofing', stocks: ['AMZN'], seeds: SEEDS, ...spec });
  const { experiment } = await product.graphql<{ experiment: { report: { detections: Detection[] } } }>(MEANS, { id });
  console.log(title);
  for (const { label, test, unseen } of experiment.report.detections) {
    console.log(`  ${label}\n    test: ${describe(test)}\n    unseen: ${unseen && describe(unseen)}`);
  }
  return {
    runs: runs as unknown as Launch['runs'],
    means: experiment.report.detections,
    longestSeconds: (await timelineOf(product, id)).longestRunSeconds,
  };
}

function checkSpliced({ runs, longestSeconds }: Launch): void {
  const [original, proposed] = ['original', 'proposed'].map((mode) => runs.filter((run) => run.mode === mode));
  for (const metric of METRICS) {
    const values = proposed.map(({ test }) => test[metric]);
    reportTarget(
      `  ${metric} by seed: ${values.map(score).join(', ')}`,
      `a mean of ${TARGET[metric]}, and each above ${PAPER[metric]}`,
      average(values) >= TARGET[metric] && Math.min(...values) > PAPER[metric],
    );
  }
  const leads = proposed.map(({ test }, at) => test.aucPr - original[at].test.aucPr);
  reportTarget(`  lead over the original mode: ${leads.map(score).join(', ')}`, '0.3 each', Math.min(...leads) >= 0.3);
  reportTarget(`  longest run: ${longestSeconds.toFixed(0)} s`, '300 s', longestSeconds <= 300);
}

async function startWithAmzn(): Promise<Product | undefined> {
  const files = amznFiles();
  if (files.length === 0) return undefined;
  const product = await Product.start(availableParallelism());
  await product.import(...files);
  return product;
}

/** JFDS with the one-class SVM on the top five levels of the AMZN sample, on default settings. */
export async function benchSpoofing(): Promise<void> {
  await using product = await startWithAmzn();
  if (!product) return;
  const aim = (title: string, outcome: Outcome | null | undefined): void => {
    const aucPr = outcome?.model.aucPr.value ?? 0;
    reportTarget(`  ${title}: AUC-PR ${score(aucPr)}`, String(AIM), aucPr >= AIM);
  };
  const proposedOf = ({ means }: Launch): Detection | undefined => means.find(({ label }) => /proposed/i.test(label));

  const spliced = await launch(product, 'Spliced', { injection: 'spliced' });
  checkSpliced(spliced);
  aim('unseen settings', proposedOf(spliced)?.unseen);
  const interleaved = await launch(product, 'Interleaved', {});
  aim("the paper's settings", proposedOf(interleaved)?.test);
  aim('unseen settings', proposedOf(interleaved)?.unseen);

  const variants = {
    'no book': { bookInputs: ['none'] },
    '14 training episodes': { trainingEpisodes: 14 },
    "trained on the paper's injector settings": { trainingProfile: 'paper' },
    'a look-alike for each episode': { lookAlikes: 1 },
  };
  for (const [title, spec] of Object.entries(variants)) {
    for (const injection of ['spliced', 'interleaved']) {
      await launch(product, `${title}, ${injection}`, { ...spec, injection, modes: ['proposed'] });
    }
  }
}

/** The paper's tables and figures, each from one launch with one seed, as Markdown. */
export async function benchSpoofingPaper(): Promise<void> {
  await using product = await startWithAmzn();
  if (!product) return;
  for (const preset of ['table-1', 'tables-2-3', 'figures-2-4']) {
    const startMs = performance.now();
    const { id, runs } = await product.run({ study: 'spoofing', stocks: ['AMZN'], injection: 'spliced', preset });
    console.log(`${preset}: ${runs.length} runs in ${((performance.now() - startMs) / 1000).toFixed(0)} s\n`);
    console.log(await product.print('export', id, '--format', 'markdown'));
  }
}
