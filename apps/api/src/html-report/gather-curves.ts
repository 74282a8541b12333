import { titleOf } from '@lobscope/ml/comparison/contrasts';
import { fullName, type Variant } from '@lobscope/ml/spoofing/report/variants';
import type { RunService } from '../runs/run-service.js';
import type { CurvePoint } from '../runs/result-types.js';
import type { Run } from '../runs/run-types.js';
import type { CurvePanel } from './dossier.js';

const MOST_TRAININGS = 48;

/** Price models share a chart. Spoofing variants do not, since their losses are not on one scale. */
function panelOf({ stock, horizon, detection, settings }: Run): string {
  return detection ? `${stock}: ${fullName(settings as Variant, ['detector'])}` : `${stock}, k = ${horizon}`;
}

function linesOf({ model, chosenTrial }: Run, curve: readonly CurvePoint[]): CurvePanel['lines'] {
  if (model) {
    const kept = curve.filter(({ trial }) => trial === chosenTrial);
    return [{ series: titleOf(model), points: kept.map(({ epoch, validationF1 }) => [epoch, validationF1!]) }];
  }
  return [
    { series: 'Validation', points: curve.map(({ step, validationLoss }) => [step, validationLoss]) },
    { series: 'Training', points: curve.map(({ step, trainLoss }) => [step, trainLoss]) },
  ];
}

/** Null where there are too many. */
export async function gatherCurves(service: RunService, finished: readonly Run[]): Promise<CurvePanel[] | null> {
  const trained = finished.filter(
    ({ external, application, encoder }) => !external && !application && encoder !== 'none',
  );
  // Runs that differ only in their detector share a training.
  const trainings = [...Map.groupBy(trained, (run) => `${panelOf(run)} ${run.model} ${run.seed}`).values()];
  if (trainings.length > MOST_TRAININGS) return null;
  const drawn = await Promise.all(
    trainings.map(async ([run]) => ({ title: panelOf(run), lines: linesOf(run, await service.curveOf(run)) })),
  );
  return [...Map.groupBy(drawn, ({ title }) => title)].flatMap(([title, some]) => {
    const lines = some.flatMap((each) => each.lines).filter(({ points }) => points.length > 0);
    return lines.length > 0 ? [{ title, lines }] : [];
  });
}
