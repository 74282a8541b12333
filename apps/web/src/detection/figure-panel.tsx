import type { ReactNode } from 'react';
import { Figure } from '@/charts/figure';
import type { Shape } from '@/charts/marker';
import { seriesColour } from '@/charts/series-colour';
import { IntervalPlot } from '@/plots/interval-plot';
import { intervalCaption, type Pane } from '@/plots/panes';
import type { ReportTable } from '@/report/report-query';
import { Note } from '@/ui/layout';
import { Panel } from '@/ui/panel';

const SHAPES: Shape[] = ['dot', 'block', 'triangle', 'wedge', 'gem', 'plus', 'cross', 'star'];

/** One of the paper's figures, from its table: a row for each row, and a dot for each column of values. */
export function FigurePanel({ table, simulated }: { table: ReportTable; simulated: boolean }): ReactNode {
  const { title, note, paperFigure, labelColumns, columns, rows } = table;
  const series = columns.slice(labelColumns).map(({ group, title }, at) => ({
    title: group ? `${group}: ${title}` : title,
    shape: SHAPES[at % SHAPES.length],
    colour: seriesColour(at),
  }));
  const pane: Pane = {
    axis: series.some((each) => each.title === 'AUC-PR') ? 'Test score' : 'Test AUC-PR',
    rows: rows.map((row) => ({
      label: row
        .slice(0, labelColumns)
        .map(({ text }) => text)
        .join(', '),
      lanes: row.slice(labelColumns).map((estimate, at) => ({ ...series[at], estimate })),
    })),
  };
  return (
    <Panel title={`Figure ${paperFigure}: ${title}`}>
      <Figure label={title} caption={intervalCaption([pane])} legend={series} simulated={simulated}>
        <IntervalPlot label={`${title}. The paper’s tables below have its figures.`} panes={[pane]} />
      </Figure>
      <Note>{note} Its numbers are among the tables below.</Note>
    </Panel>
  );
}
