import { lengthError, MOST_CHARACTERS, readTags, tagsError } from '../annotations/text-checks';
import { entriesOf, fieldSettings, readEntries, type Entries } from './entries';
import { NOTHING_SELECTED, selectionOf, selectionSpec, type ListedStock, type Selection } from './selection';
import type { Launch, Study } from './studies';

/** All that the form holds. */
export interface Draft {
  readonly study: Study;
  readonly selection: Selection;
  readonly entries: Entries;
  readonly name: string;
  readonly tags: string;
  readonly notes: string;
  readonly backend: string;
  /** The question that filled it in, until its stocks or settings are changed. */
  readonly question: string;
}

/** What a draft chooses from. */
export interface Catalogue {
  readonly studies: readonly Study[];
  readonly stocks: readonly ListedStock[];
}

/** By the name of a setting, or of another of the draft's fields. */
export type FieldErrors = Partial<Record<string, string>>;

export function emptyDraft({ studies: [study], stocks }: Catalogue): Draft {
  const selection = stocks.length === 1 ? { symbols: [stocks[0].symbol], sectors: [] } : NOTHING_SELECTED;
  return { study, selection, entries: {}, name: '', tags: '', notes: '', backend: '', question: '' };
}

/** The part of a draft that gives this spec. */
export function draftOfSpec(
  spec: Record<string, unknown>,
  { studies, stocks }: Catalogue,
): Pick<Draft, 'study' | 'selection' | 'entries'> {
  const study = studies.find(({ name }) => name === spec.study) ?? studies[0];
  return {
    study,
    selection: selectionOf(spec.stocks as string[], [], stocks),
    entries: entriesOf(fieldSettings(study), spec),
  };
}

export function readDraft(draft: Draft, stocks: readonly ListedStock[]): { launch: Launch; errors: FieldErrors } {
  const { spec: settings, errors } = readEntries(fieldSettings(draft.study), draft.entries);
  const tags = readTags(draft.tags);
  return {
    launch: {
      spec: { study: draft.study.name, ...selectionSpec(draft.selection, stocks), ...settings },
      name: draft.name.trim() || undefined,
      tags: tags.length > 0 ? tags : undefined,
      notes: draft.notes.trim() || undefined,
      backend: draft.backend || undefined,
    },
    errors: {
      ...errors,
      name: lengthError(draft.name, MOST_CHARACTERS.name),
      tags: tagsError(tags),
      notes: lengthError(draft.notes, MOST_CHARACTERS.notes),
    },
  };
}
