import { count } from '@lobscope/ml/comparison/wording';
import type { DependentExperiment, Dependents, DependentScan } from './dependent-types.js';
import type { Fate } from './deletion-types.js';

const UNFINISHED_FATES = {
  deletion: {
    experiment: 'Cancel it first, or let it finish.',
    scan: 'Cancel it first, or let it finish.',
  },
  replacement: {
    experiment: 'Runs that have not read the old days yet will fail: launch them again.',
    scan: 'It reads the new books for the days that it has not reached.',
  },
};

type Change = keyof typeof UNFINISHED_FATES;

/** What each dependent is, and what becomes of it when its days go. */
export function describeFates({ experiments, scans }: Dependents, change: Change): Fate[] {
  return [...experiments.map((each) => experimentFate(each, change)), ...scans.map((each) => scanFate(each, change))];
}

function experimentFate(experiment: DependentExperiment, change: Change): Fate {
  const { id, name, study, days, finishedRuns, unfinishedRuns } = experiment;
  const unfinished = unfinishedRuns > 0;
  const runs = [count(finishedRuns, 'finished run'), ...(unfinished ? [count(unfinishedRuns, 'unfinished run')] : [])];
  const lost =
    study === 'price' ? ' Without these days, it cannot export samples or predictions, or score new ones.' : '';
  const ended =
    finishedRuns > 0 ? `Its results and weights stay.${lost}` : 'It stays listed, and has no results to lose.';
  return {
    kind: 'experiment',
    id,
    name,
    unfinished,
    use: [count(days, 'day'), ...runs].join(', '),
    outcome: unfinished ? UNFINISHED_FATES[change].experiment : ended,
  };
}

function scanFate({ id, name, days, unfinished, alerts, verdicts }: DependentScan, change: Change): Fate {
  return {
    kind: 'scan',
    id,
    name,
    unfinished,
    use: [count(days, 'day'), count(alerts, 'alert'), count(verdicts, 'verdict')].join(', '),
    outcome: unfinished ? UNFINISHED_FATES[change].scan : 'Its alerts stay, with their evidence and verdicts.',
  };
}
