import type { Shape } from '@/charts/marker';
import { seriesColour } from '@/charts/series-colour';
import { routes } from '@/routes';
import type { Comparison, Scores } from './comparison-query';

const SHAPES: Shape[] = ['dot', 'triangle', 'block', 'gem', 'wedge', 'plus', 'cross'];

export type Series = Comparison['series'][number] & { readonly colour: string; readonly shape: Shape };

/** A series keeps its look while others are left out. Eight colours and seven shapes first repeat as a pair at 56. */
export function withLooks({ series }: Comparison): Series[] {
  return series.map((each, at) => ({ ...each, colour: seriesColour(at), shape: SHAPES[at % SHAPES.length] }));
}

/** The address of the runs behind a figure. */
export function runsBehind({ filter }: Series, { runId, stocks, horizon }: Scores): string {
  return runId ? routes.run(runId) : routes.runs({ ...filter, stocks, horizons: horizon === null ? undefined : [horizon] });
}

export const marksOf = ({ runsCutShort }: Scores): string => (runsCutShort > 0 ? '†' : '');
export const CUT_SHORT_KEY = '† Cut short by the time limit';

/** Series often differ only at the end of their names, so the middle goes. */
export function shorten(name: string, longest: number): string {
  const letters = [...name];
  if (letters.length <= longest) return name;
  const head = Math.floor((longest - 1) / 2);
  return `${letters.slice(0, head).join('')}…${letters.slice(head + 1 - longest).join('')}`;
}

export function listSome(names: readonly string[], most: number): string {
  const rest = names.length > most + 1 ? [`${names.length - most} more`] : names.slice(most);
  return new Intl.ListFormat('en-GB').format([...names.slice(0, most), ...rest]);
}
