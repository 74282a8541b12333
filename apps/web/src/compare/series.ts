import type { Shape } from '@/charts/marker';
import { seriesColour } from '@/charts/series-colour';
import { useModelLook, type Look } from '@/models/model-look';
import { textWidthPx } from '@/plots/pane-layout';
import { routes } from '@/routes';
import type { Comparison, Scores } from './comparison-query';

const SHAPES: Shape[] = ['dot', 'triangle', 'block', 'gem', 'wedge', 'plus', 'cross'];

export type Series = Comparison['series'][number] & Look;

/** Eight colours and seven shapes first repeat as a pair here. */
const LOOKS = Array.from({ length: 56 }, (_, at) => ({ colour: seriesColour(at), shape: SHAPES[at % SHAPES.length] }));

/**
 * A model's first series looks as that model does elsewhere, and the others as unlike those as they can. A series keeps
 * its look while others are left out.
 */
export function useLooks({ series }: Comparison): Series[] {
  const lookOf = useModelLook();
  const ofModels = series.map(({ settings: { model } }) => (typeof model === 'string' ? lookOf(model) : undefined));
  const own = ofModels.map((look, at) =>
    ofModels.findIndex((other) => other?.colour === look?.colour) === at ? look : undefined,
  );
  const likeness = ({ colour, shape }: Look): number =>
    Math.max(...own.map((look) => 2 * Number(look?.colour === colour) + Number(look?.shape === shape)));
  const spare = LOOKS.toSorted((a, b) => likeness(a) - likeness(b));
  let taken = 0;
  return series.map((each, at) => ({ ...each, ...(own[at] ?? spare[taken++ % spare.length]) }));
}

/** The address of the runs behind a figure. */
export function runsBehind({ filter }: Series, { runId, stocks, horizon }: Scores): string {
  return runId
    ? routes.run(runId)
    : routes.runs({ ...filter, stocks, horizons: horizon === null ? undefined : [horizon] });
}

export const marksOf = ({ runsCutShort }: Scores): string => (runsCutShort > 0 ? '†' : '');

/** These go in a chart's caption, so that a saved file keeps them. */
export function warningsOf({ sampleDifferences }: Comparison, drawn: readonly Scores[]): string[] {
  return [
    sampleDifferences.length > 0 && 'Series differ in their samples or labels',
    drawn.some(({ mixes }) => mixes.includes('simulated')) && 'Means mix simulated and real stocks',
    drawn.some(marksOf) && '† Cut short by the time limit',
  ].filter((warning) => warning !== false);
}

/** Series often differ only at the end of their names, so the middle goes. */
export function shorten(name: string, widthPx: number): string {
  const letters = [...name];
  let text = name;
  for (let kept = letters.length - 1; kept > 1 && textWidthPx(text) > widthPx; kept--) {
    text = `${letters.slice(0, kept >> 1).join('')}…${letters.slice(-((kept + 1) >> 1)).join('')}`;
  }
  return text;
}

export const widestPx = (names: readonly string[]): number => Math.max(...[...new Set(names)].map(textWidthPx));

export function listSome(names: readonly string[], most: number): string {
  const rest = names.length > most + 1 ? [`${names.length - most} more`] : names.slice(most);
  return new Intl.ListFormat('en-GB').format([...names.slice(0, most), ...rest]);
}
