import Link from 'next/link';
import type { ReactNode } from 'react';
import { Keyed } from '@/charts/legend';
import { shortenMiddle } from '@/plots/text-fit';
import { routes } from '@/routes';
import { valueText } from '@/run-table/value-text';
import { Checkbox, toggled } from '@/ui/checkbox';
import { formatCount } from '@/ui/format';
import { Note } from '@/ui/layout';
import { usePage } from '@/ui/pager';
import { Panel } from '@/ui/panel';
import { Table, type Column } from '@/ui/table';
import { pushUrlValues } from '@/ui/url-state';
import styles from './compare.module.css';
import type { Comparison } from './comparison-query';
import type { Series } from './series';

const PAGE_SIZE = 8;

interface Props {
  comparison: Comparison;
  series: readonly Series[];
  /** As the address has it, which is ahead of the answer. */
  without: readonly string[];
}

export function SeriesPanel({ comparison, series, without }: Props): ReactNode {
  const { experiments, differingSettings, study, byStock } = comparison;
  const [page, pager] = usePage('series', series, PAGE_SIZE);
  const leaveOut = (ids: string[]): void => pushUrlValues({ without: ids.join() || null });
  const nameOf = (id: string): string => experiments.find((each) => each.id === id)?.name ?? id;

  const columns: (Column<Series> | false)[] = [
    {
      title: 'Series',
      kind: 'wraps',
      cell: ({ id, name, shape, colour }) => (
        <div className={styles.ticked}>
          <Checkbox checked={!without.includes(id)} onChange={(checked) => leaveOut(toggled(without, [id], !checked))}>
            <Keyed shape={shape} colour={colour}>
              {name}
            </Keyed>
          </Checkbox>
        </div>
      ),
      exported: ({ name }) => name,
    },
    experiments.length > 1 && {
      title: 'Experiment',
      cell: ({ experimentIds: [id, ...others] }) => (
        <>
          <Link href={routes.experiment(id)} prefetch={false} title={nameOf(id)}>
            {shortenMiddle(nameOf(id), 260)}
          </Link>
          {others.length > 0 && <small> and {others.length} more</small>}
        </>
      ),
      exported: ({ experimentIds }) => experimentIds.map(nameOf).join('; '),
    },
    {
      title: 'Runs',
      kind: 'number',
      cell: ({ filter, runs }) => (
        <Link href={routes.runs(filter)} prefetch={false}>
          {formatCount(runs)}
        </Link>
      ),
    },
    { title: 'Stocks', kind: 'number', cell: ({ stocks }) => formatCount(stocks.length) },
    study === 'price' && { title: 'Horizons', kind: 'number', cell: ({ horizons }) => horizons.join(', ') },
    { title: 'Seeds', kind: 'number', cell: ({ seeds }) => formatCount(seeds.length) },
    // A series' name begins with its model.
    ...differingSettings
      .filter((name) => name !== 'model')
      .map((name): Column<Series> => ({
        title: name,
        group: 'Settings that differ',
        cell: ({ settings }) => (name in settings ? valueText(settings[name]) : '–'),
      })),
  ];

  return (
    <Panel
      title="Series"
      controls={
        series.length > 2 && (
          <>
            <button onClick={() => leaveOut([])}>Tick all</button>
            <button onClick={() => leaveOut(series.map(({ id }) => id))}>Untick all</button>
          </>
        )
      }
    >
      <Table
        label="Series and the settings that differ"
        columns={columns.filter((column) => column !== false)}
        items={page}
        allItems={() => series}
        keyOf={({ id }) => id}
        simulated={byStock.some(({ simulated }) => simulated)}
      />
      {pager}
      <Note>
        {series.some(({ compared }) => compared)
          ? 'A series is the runs that differ only in stock, horizon and seed.'
          : 'Tick a series to see its scores.'}
        {series.length > 1 &&
          differingSettings.length === 0 &&
          ' These have the same settings, but repeat one another’s runs.'}
      </Note>
    </Panel>
  );
}
