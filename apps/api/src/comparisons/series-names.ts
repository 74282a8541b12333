import { titleOf } from '@lobscope/ml/comparison/contrasts';
import { labeller, type Variant as Method } from '@lobscope/ml/spoofing/report/variants';
import { differingNames, MARKS, type Variant } from './finished-runs.js';

/** Of settings that tell series apart equally well, these say the most. */
const MOST_TELLING = ['preset', 'trainedOn', 'pool', 'label', 'inputs', 'regime', 'size', 'epochs', 'injection'];

interface Unnamed {
  readonly variant: Variant;
  /** The name of its experiment, where another series has the same settings. */
  readonly experiment?: string;
}

export function showValue(value: unknown): string {
  if (value === null || value === undefined) return 'none';
  if (Array.isArray(value)) return value.map(showValue).join(' ');
  return typeof value === 'object' ? showValue(Object.values(value)) : `${value as string | number | boolean}`;
}

function phrase(name: string, value: unknown): string {
  if (name === 'trainedOn') return value ? `trained on ${showValue(value)}` : '';
  if (name === 'pool') return value ? 'pooled' : '';
  if (name === 'preset') return value ? `${showValue(value)} preset` : '';
  if (name === 'label') return `${showValue(value)} label`;
  if (typeof value === 'boolean') return value ? name : `no ${name}`;
  return `${name} ${showValue(value)}`;
}

/** What most of the series have goes unsaid, so that an ablation is named by its one change. */
function phrasesFor(name: string, variants: readonly Variant[]): string[] {
  const all = variants.map((each) => (name in each || MARKS.includes(name) ? phrase(name, each[name]) : ''));
  if (all.includes('')) return all;
  const usual = [...Map.groupBy(all, (text) => text)].find(([, some]) => some.length > all.length / 2)?.[0];
  return all.map((text) => (text === usual ? '' : text));
}

/** The model, and then as few settings as tell the series apart: each time, the one that separates the most. */
export function nameSeries(study: string, series: readonly Unnamed[]): string[] {
  const variants = series.map(({ variant }) => variant);
  const methods = variants as Method[];
  let names =
    study === 'spoofing' ? methods.map(labeller(methods)) : variants.map(({ model }) => titleOf(String(model)));
  const extend = (phrases: string[]): string[] =>
    names.map((name, at) => (phrases[at] ? `${name}, ${phrases[at]}` : name));
  const variety = (some: string[]): number => new Set(some).size;

  const differing = differingNames(variants);
  const candidates = [
    ...new Set([...MOST_TELLING.filter((name) => differing.includes(name)), ...differing.sort()]),
  ].map((name) => phrasesFor(name, variants));
  for (;;) {
    const best = candidates.map(extend).reduce((most, each) => (variety(each) > variety(most) ? each : most), names);
    if (best === names) break;
    names = best;
  }

  const experiments = series.map(({ experiment = '' }) => experiment);
  const isAlike = (at: number, other: number): boolean => other !== at && names[other] === names[at];
  names = extend(
    experiments.map((own, at) => (experiments.some((each, other) => isAlike(at, other) && each !== own) ? own : '')),
  );
  return names.map((name, at) => {
    const earlier = names.slice(0, at).filter((each) => each === name).length;
    return names.lastIndexOf(name) > at || earlier > 0 ? `${name} (${earlier + 1})` : name;
  });
}
