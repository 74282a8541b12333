import type { ReactNode } from 'react';
import { useData } from '@/api/use-data';
import { useModelTitle } from '@/models/model-titles';
import { useViewer } from '@/session/viewer';
import { compareNames } from '@/ui/format';
import { ChoiceMenu, optionsOf } from './choice-menu';
import { ColumnMenu } from './column-menu';
import { ConditionForm } from './condition-form';
import { FilterChips } from './filter-chips';
import styles from './filters.module.css';
import { Menu } from './menu';
import { RunChoicesQuery, storedValues, type RunNames, type RunRow } from './run-queries';
import { SearchBox } from './search-box';
import { LabelMenus, StatusMenu, StudyMenu } from './shared-menus';
import type { TableScope, TableView } from './table-view';

interface Props {
  view: TableView;
  scope: TableScope | undefined;
  names: RunNames;
  /** Those on show, which know their experiments' names. */
  runs: readonly RunRow[];
}

export function RunControls({ view, scope, names: everyName, runs }: Props): ReactNode {
  const { filter = {}, changeFilter } = view;
  const isPerson = useViewer().role !== 'guest';
  const modelTitle = useModelTitle();
  const choices = useData(RunChoicesQuery, { experimentId: scope?.experimentId, isPerson }).data?.runChoices;

  const study = scope?.study ?? filter.study?.toString().toLowerCase();
  const inStudy = ({ studies }: { studies: string[] }): boolean => studies.includes(study!);
  const names = everyName.scores.some(inStudy)
    ? { settings: everyName.settings.filter(inStudy), scores: everyName.scores.filter(inStudy) }
    : everyName;
  const titles = new Map([
    ...[...everyName.settings, ...everyName.scores].map(({ name, title }) => [name, title] as const),
    ...[...(choices?.authors ?? []), ...runs.map((run) => run.experiment)].map(({ id, name }) => [id, name] as const),
  ]);

  return (
    <>
      <div className={styles.bar} role="search" aria-label="Runs">
        <SearchBox
          label="Search the runs"
          placeholder={scope ? 'Stock or model' : 'Experiment, stock or model'}
          value={String(filter.search ?? '')}
          onSearch={view.setSearch}
        />
        {!scope && <StudyMenu view={view} />}
        <ChoiceMenu
          title="Stock"
          options={optionsOf((scope?.stocks ?? choices?.stocks)?.toSorted(compareNames))}
          chosen={filter.stocks}
          onChange={(stocks) => changeFilter({ stocks })}
        />
        {!scope && (
          <ChoiceMenu
            title="Sector"
            options={optionsOf(choices && [...choices.sectors, ''], (sector) => sector || 'No sector')}
            chosen={filter.sectors}
            onChange={(sectors) => changeFilter({ sectors })}
          />
        )}
        {study !== 'spoofing' && (
          <>
            <ChoiceMenu
              title="Model"
              options={optionsOf(storedValues(choices, 'model') as string[] | undefined, modelTitle)}
              chosen={filter.models}
              onChange={(models) => changeFilter({ models })}
            />
            <ChoiceMenu
              title="Horizon"
              options={optionsOf(storedValues(choices, 'horizon') as number[] | undefined)}
              chosen={filter.horizons}
              onChange={(horizons) => changeFilter({ horizons })}
            />
          </>
        )}
        <StatusMenu view={view} />
        {!scope && <LabelMenus view={view} tags={choices?.tags} authors={choices?.authors} />}
        <Menu title="More" count={(filter.settings?.length ?? 0) + (filter.scores?.length ?? 0)}>
          {(close) => (
            <ConditionForm
              {...{ filter, names, choices }}
              onAdd={(change) => {
                changeFilter(change);
                close();
              }}
            />
          )}
        </Menu>
        <ColumnMenu {...{ view, scope, names, choices }} />
      </div>
      <FilterChips filter={filter} onChange={changeFilter} titleOf={(key) => titles.get(key)} />
    </>
  );
}
