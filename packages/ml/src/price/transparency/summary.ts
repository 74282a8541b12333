import type { Question } from '../../comparison/summary.js';
import { describeBasis, describeStocks, verdictOf } from '../../comparison/verdict.js';
import { formatBits, formatScore, list } from '../../comparison/wording.js';
import type { Curve, CurveGain } from './curves.js';
import { stepNamed } from './steps.js';

interface Curves {
  readonly curves: readonly Curve[];
  readonly usedRuns: number;
  readonly plannedRuns: number;
}

const lower = (name: string): string => name[0].toLowerCase() + name.slice(1);
const isDelayed = ({ model }: { model: string }): boolean => stepNamed(model)!.delaySeconds !== undefined;

/** Like "5 levels over best quotes". */
export const gainTitle = ({ model, reference }: CurveGain): string => `${model} over ${lower(reference)}`;

/** Every step is judged by its own interval and named in its order, so that the sentence picks out nothing. */
function describeGains(gains: readonly CurveGain[]): string {
  const byVerdict = Object.groupBy(gains, ({ bits }) => verdictOf(bits));
  const changes = (some: readonly CurveGain[] = [], verb: string): string[] =>
    some.map(
      ({ model, bits }) =>
        `${lower(model)} ${isDelayed({ model }) && verb === 'add' ? 'still add' : verb} ${formatBits(Math.abs(bits.value!))}`,
    );
  const clear = [...changes(byVerdict.ahead, 'add'), ...changes(byVerdict.behind, 'lose')];
  if (clear.length === 0) return 'no further step adds a measurable amount';
  return list([...clear, ...(clear.length < gains.length ? ['no other step adds a measurable amount'] : [])], Infinity);
}

function writeSentence(curve: Curve, progress: Omit<Curves, 'curves'>): string {
  const { steps, gains, momentumF1 } = curve;
  const opening = describeBasis(`${describeStocks(curve)} at k = ${curve.horizon}`, progress, curve);
  const [first, last] = [steps[0], steps.findLast((step) => !isDelayed(step))!];
  const scores = [...new Set([first, last])].map(({ model, f1 }) => `${formatScore(f1.value!)} with ${lower(model)}`);
  const f1 = `F1 is ${list(scores)}, against ${formatScore(momentumF1.value!)} for the momentum rule`;
  if (verdictOf(first.bits) === 'untested') {
    return `${opening}, there is too little test data to say what each step gives away: ${f1}.`;
  }
  const amount =
    verdictOf(first.bits) === 'ahead'
      ? `${formatBits(first.bits.value!)} bits a tick`
      : 'nothing measurable in bits a tick';
  const own = steps.flatMap(({ model, reference }) =>
    gains.filter((gain) => gain.model === model && gain.reference === reference),
  );
  return `${opening}, best quotes give away ${amount}${own.length > 0 ? `; ${describeGains(own)}` : ''} (${f1}).`;
}

/** A sentence for each curve that is asked for. Null where there is none. */
export function summariseCurves(
  { curves, ...progress }: Curves,
  { horizon, by = 'all', group }: Question = {},
): string | null {
  const asked = curves.filter(
    (each) =>
      each.by === by && (by === 'all' || each.group === (group ?? null)) && each.horizon === (horizon ?? each.horizon),
  );
  return asked.map((curve) => writeSentence(curve, progress)).join(' ') || null;
}
