import type { ReactNode } from 'react';
import { Figure } from '@/charts/figure';
import { compareNames } from '@/ui/format';
import { Note } from '@/ui/layout';
import { usePage } from '@/ui/pager';
import { Panel } from '@/ui/panel';
import { useChoice, useMetric } from './choices';
import type { Comparison, Scores } from './comparison-query';
import { HeatMap, type Facet } from './heat-map';
import { Measured } from './measured';
import { marksOf, runsBehind, warningsOf, type Series } from './series';
import { METRIC_TITLES, ruleScore, termsOf } from './study-terms';

const STOCKS_PER_PAGE = 30;
const MAPS_PER_PAGE = 6;

const placeOf = ({ horizon, stock }: Scores): string => `${horizon} ${stock}`;

export function HeatPanel({ comparison, series }: { comparison: Comparison; series: readonly Series[] }): ReactNode {
  const { rules, axisTitle } = termsOf(comparison);
  const [metric, metricControl] = useMetric(comparison);
  const references = new Map([
    ...rules.map(({ name, title }): [string, string] => [name, `the ${title.toLowerCase()} rule`]),
    ...(series.length > 1 ? series.map(({ id, name }): [string, string] => [id, name]) : []),
  ]);
  const titleOf = (each: string): string => (references.has(each) ? `Minus ${references.get(each)}` : 'Scores');
  const [minus, minusControl] = useChoice('minus', 'Show', ['none', ...references.keys()], titleOf, 0);

  const bySeries = Map.groupBy(comparison.byStock, ({ seriesId }) => seriesId);
  const others = new Map(bySeries.get(minus)?.map((scores) => [placeOf(scores), scores]));
  const rule = rules.find(({ name }) => name === minus);
  const facets = series
    .filter(({ id }) => id !== minus)
    .map((each): Facet => {
      const cells = (bySeries.get(each.id) ?? []).flatMap((scores) => {
        const [own, other] = [scores[metric], others.get(placeOf(scores))];
        const base = minus === 'none' ? 0 : rule ? ruleScore(scores, rule.name, metric) : (other?.[metric] ?? null);
        if (own === null || base === null) return [];
        const marks = marksOf(scores) || (other ? marksOf(other) : '');
        return {
          stock: scores.stock!,
          horizon: scores.horizon,
          value: own - base,
          marks,
          href: () => runsBehind(each, scores),
        };
      });
      return { id: each.id, name: each.name, cells };
    });

  const allStocks = [...new Set(series.flatMap(({ stocks }) => stocks))].sort(compareNames);
  const [stocks, stockPager] = usePage('rows', allStocks, STOCKS_PER_PAGE);
  const [page, mapPager] = usePage('maps', facets, MAPS_PER_PAGE);
  const horizons = comparison.coverage.map(({ horizon }) => horizon);
  const values = facets.flatMap(({ cells }) => cells.map(({ value }) => value));
  const isDifference = minus !== 'none';
  const title = isDifference ? `${METRIC_TITLES[metric]} minus that of ${references.get(minus)}` : axisTitle(metric);
  const subject = horizons[0] === null ? 'Each stock' : 'Stock by horizon';
  // With one figure a series, the dot plot has said it all.
  if (allStocks.length * horizons.length < 2) return null;

  return (
    <Panel title={subject} controls={[minusControl, metricControl]}>
      {values.length === 0 ? (
        <Note>There are no such figures: a difference needs a stock and horizon that both have.</Note>
      ) : (
        <Figure
          label={`${subject}: ${title}`}
          caption={warningsOf(comparison, comparison.byStock).join(' · ')}
          simulated={comparison.byStock.some(({ simulated }) => simulated)}
        >
          <Measured>
            {(widthPx) => <HeatMap facets={page} {...{ stocks, horizons, values, title, isDifference, widthPx }} />}
          </Measured>
        </Figure>
      )}
      {stockPager}
      {mapPager}
      <Note>A cell leads to its runs. All maps share one scale, and a dash stands where no run has finished.</Note>
    </Panel>
  );
}
