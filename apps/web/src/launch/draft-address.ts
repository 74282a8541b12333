import type { Catalogue, Draft } from './draft';
import { fieldSettings, type Entry } from './entries';
import { selectionOf, selectionSpec } from './selection';
import type { Setting } from './studies';

const TEXT_FIELDS = ['name', 'tags', 'notes', 'backend', 'question'] as const;

/** Names only what differs from the draft that the form starts with, and the study. */
export function writeDraft(draft: Draft, start: Draft, { stocks: stored }: Catalogue): URLSearchParams {
  const values = new URLSearchParams({ study: draft.study.name });
  if (JSON.stringify(draft.selection) !== JSON.stringify(start.selection)) {
    const { stocks = [], sectors = [] } = selectionSpec(draft.selection, stored);
    for (const sector of sectors) values.append('sector', sector);
    for (const symbol of stocks) values.append('stock', symbol);
    if (stocks.length + sectors.length === 0) values.set('stock', '');
  }
  for (const [name, entry] of Object.entries(draft.entries)) {
    if (entry !== start.entries[name]) values.set(name, String(entry));
  }
  for (const name of TEXT_FIELDS) if (draft[name] !== start[name]) values.set(name, draft[name]);
  return values;
}

export function draftFrom(values: URLSearchParams, start: Draft, { studies, stocks }: Catalogue): Draft {
  const study = studies.find(({ name }) => name === values.get('study')) ?? start.study;
  const entries = study.name === start.study.name ? { ...start.entries } : {};
  for (const setting of fieldSettings(study)) {
    const text = values.get(setting.name);
    if (text !== null) entries[setting.name] = entryFrom(text, setting);
  }
  const selection =
    values.has('stock') || values.has('sector')
      ? selectionOf(values.getAll('stock').filter(Boolean), values.getAll('sector'), stocks)
      : start.selection;
  const texts = Object.fromEntries(TEXT_FIELDS.map((name) => [name, values.get(name) ?? start[name]]));
  return { ...start, ...texts, study, selection, entries };
}

function entryFrom(text: string, { kind, list, choices }: Setting): Entry {
  if (kind === 'boolean') return text === 'true';
  // An unknown choice would have no box to clear.
  return list && choices ? text.split(',').filter((choice) => choices.includes(choice)) : text;
}
