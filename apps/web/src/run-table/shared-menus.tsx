import type { ReactNode } from 'react';
import { capitalised } from '@/ui/format';
import { ChoiceMenu, optionsOf } from './choice-menu';
import type { ListView } from './list-view';
import { STATUSES } from './value-text';

const STUDIES = ['price', 'spoofing'];

/** The menus that the lists of runs and of experiments both have. */
export function StudyMenu({ view: { filter, changeFilter } }: { view: ListView }): ReactNode {
  return (
    <ChoiceMenu
      title="Study"
      options={optionsOf(STUDIES, capitalised)}
      chosen={filter?.study ? [filter.study] : []}
      onChange={(chosen) => changeFilter({ study: chosen.at(-1) })}
    />
  );
}

export function StatusMenu({ view: { filter, changeFilter } }: { view: ListView }): ReactNode {
  return (
    <ChoiceMenu
      title="Status"
      options={optionsOf(STATUSES, capitalised)}
      chosen={filter?.statuses}
      onChange={(statuses) => changeFilter({ statuses })}
    />
  );
}

interface LabelProps {
  view: ListView;
  tags: readonly string[] | undefined;
  authors: readonly { id: string; name: string }[] | undefined;
}

export function LabelMenus({ view: { filter, changeFilter }, tags, authors }: LabelProps): ReactNode {
  return (
    <>
      <ChoiceMenu
        title="Tag"
        options={optionsOf(tags)}
        chosen={filter?.tags}
        onChange={(chosen) => changeFilter({ tags: chosen })}
      />
      <ChoiceMenu
        title="Author"
        options={authors?.map(({ id, name }) => ({ value: id, title: name }))}
        chosen={filter?.authorIds}
        onChange={(authorIds) => changeFilter({ authorIds })}
      />
    </>
  );
}
