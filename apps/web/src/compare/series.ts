import type { Shape } from '@/charts/marker';
import { seriesColour } from '@/charts/series-colour';
import { useModelLook, type Look } from '@/models/model-look';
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
