import { column, numberCell, textCell, type Cell, type TableContent } from '../../comparison/table.js';
import { capitalise, formatFixed, formatGain } from '../../comparison/wording.js';
import { PARTS } from '../../study/parts.js';
import { ALL_METRICS, contendersOf, metricCells, metricColumns, scoreCell } from './cells.js';
import type { Detection } from './detections.js';
import type { FinishedSpoofingRun } from './matching.js';
import { NOT_IN_PAPER } from './score-tables.js';

function groupRows(name: string, detections: readonly Detection[]): Cell[][] {
  return contendersOf(detections).map(({ label, performance }, index) => [
    ...[name, label].map(textCell),
    ...metricCells(performance, ALL_METRICS),
    scoreCell(detections.at(index)?.test.gain, formatGain),
  ]);
}

/** By stock and by sector, where there are several. */
export function groupTables(detections: readonly Detection[]): TableContent[] {
  const overall = detections.filter(({ by }) => by === 'all');
  const isPooled = detections.some(({ test }) => test.rules === null);
  return (['stock', 'sector'] as const).flatMap((by) => {
    const groups = Map.groupBy(
      detections.filter((detection) => detection.by === by),
      ({ group }) => group,
    );
    if (groups.size < 2) return [];
    return {
      id: `by-${by}`,
      title: `Detection by ${by}`,
      ...NOT_IN_PAPER,
      labelColumns: 2,
      columns: [column(capitalise(by)), column('Variant'), ...metricColumns(ALL_METRICS), column('Gain')],
      rows: [
        ...[...groups].flatMap(([group, some]) => groupRows(group ?? 'No sector', some)),
        ...groupRows('All stocks', overall),
      ],
      note:
        "The gain is AUC-PR minus the better rule's. " +
        (isPooled
          ? "A stock is scored on its share of the pool's test events, with no interval or rules of its own."
          : 'Each stock counts the same in a mean.'),
    };
  });
}

export function dataTable(runs: readonly FinishedSpoofingRun[]): TableContent {
  const results = runs.flatMap(({ result }) => result.stocks);
  // A run that trains on normal data alone may have no training episodes.
  const stocks = [...Map.groupBy(results, ({ symbol }) => symbol).values()].map((some) =>
    some.reduce((most, each) => (each.parts.train.episodes > most.parts.train.episodes ? each : most)),
  );
  const titles = ['Stock', 'Part', 'First day', 'Last day', 'Real events', 'Copies', 'Episodes', 'Prevalence'];
  return {
    id: 'data',
    title: 'The data and what was injected',
    ...NOT_IN_PAPER,
    labelColumns: 2,
    columns: titles.map((title) => column(title)),
    rows: stocks.flatMap(({ symbol, parts }) =>
      PARTS.map((part) => {
        const { firstDay, lastDay, events, copies, episodes, prevalence } = parts[part];
        return [
          ...[symbol, capitalise(part), firstDay, lastDay].map(textCell),
          ...[events, copies, episodes].map(numberCell),
          scoreCell(prevalence, (share) => formatFixed(share, 4)),
        ];
      }),
    ),
    note: 'From one run of each stock. Real events are those of one copy; episodes are counted over all copies.',
  };
}
