import { average } from '@lobscope/market/arithmetic';
import {
  plantedAuroc,
  plantOutliers,
  runProgram,
  SCIKIT_LEARN,
  type Sample,
  type Shape,
  type TimedScores,
} from '@lobscope/ml/spoofing/detectors/comparison.fixture';
import { DETECTORS, type DetectorName } from '@lobscope/ml/spoofing/detectors/registry';
import { join } from 'node:path';
import { ownProgram, trainerEnvironment } from '../support/programs.js';
import { median, reportTarget, whole } from '../support/report.js';

/** The exact SVM draws nothing at random, and takes scikit-learn half a minute a round. */
const ROUNDS: Record<DetectorName, number> = { 'oc-svm': 3, 'oc-svm-nystroem': 9, 'isolation-forest': 5 };
const PRODUCT = ownProgram(join(import.meta.dirname, 'time-detector.ts'));
const LEAST_SPEED_UP: Record<DetectorName, number> = { 'oc-svm': 3, 'oc-svm-nystroem': 1.2, 'isolation-forest': 1 };
const MOST_AUROC_GAP = 0.01;

const CASES: (Shape & { nu: number })[] = [
  { fittedRows: 20_000, scoredRows: 20_000, width: 128, clusters: 0, noise: 1, outlierFactor: 1.2, nu: 0.1 },
  { fittedRows: 8000, scoredRows: 200_000, width: 32, clusters: 3, noise: 0.3, outlierFactor: 2, nu: 0.5 },
];

async function compare(name: DetectorName, sample: Sample, nu: number): Promise<void> {
  const env = trainerEnvironment();
  const seeds = Array.from({ length: ROUNDS[name] }, (_, round) => round + 1);
  const sides: TimedScores[][] = [];
  for (const program of [PRODUCT, SCIKIT_LEARN])
    sides.push(await runProgram(program, sample, { name, nu, seeds }, env));
  for (const step of ['fit', 'score'] as const) {
    const [ours, theirs] = sides.map((runs) => median(runs.map((run) => run[`${step}Seconds`])));
    // A process's first round also pays for compiling, which the median leaves out.
    const first = sides.map(([run]) => whole(run[`${step}Seconds`] * 1000)).join(' and ');
    reportTarget(
      `  ${name}, ${step}: ${whole(ours * 1000)} ms, scikit-learn ${whole(theirs * 1000)} ms, ${(theirs / ours).toFixed(1)}x` +
        (seeds.length > 1 ? `; median of ${seeds.length}, the first taking ${first} ms` : ''),
      `${LEAST_SPEED_UP[name]}x`,
      theirs >= LEAST_SPEED_UP[name] * ours,
    );
  }
  const [ours, theirs] = sides.map((runs) => average(runs.map(({ scores }) => plantedAuroc(scores))));
  reportTarget(
    `  ${name}, mean AUROC: ${ours.toFixed(4)}, scikit-learn ${theirs.toFixed(4)}`,
    `within ${MOST_AUROC_GAP}`,
    Math.abs(ours - theirs) <= MOST_AUROC_GAP,
  );
}

/** The detectors beside scikit-learn's on the same latents, each side in one process. */
export async function benchDetectors(): Promise<void> {
  for (const { nu, ...shape } of CASES) {
    console.log(
      `Fitting ${whole(shape.fittedRows)} x ${shape.width} and scoring ${whole(shape.scoredRows)}, nu ${nu}: CPU time, one thread`,
    );
    const sample = plantOutliers(shape);
    for (const { name } of DETECTORS) await compare(name, sample, nu);
  }
}
