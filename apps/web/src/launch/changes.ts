import type { Draft } from './draft';
import { defaultEntry, fieldSettings, readEntries } from './entries';
import type { Setting } from './studies';

export interface Change {
  readonly name: string;
  readonly title: string;
  readonly from: string;
  readonly to: string;
}

/** Gives each setting's value in words, whether it is set or follows from a default or the preset. */
function wordsOf({ study, entries }: Draft): (setting: Setting) => string {
  const { spec } = readEntries(study.settings, entries);
  return (setting) => {
    const value = spec[setting.name] ?? defaultEntry(setting, String(entries.preset ?? ''));
    if (typeof value === 'boolean') return value ? 'on' : 'off';
    const values = [value].flat().map(String);
    return (setting.choices ? values.toSorted() : values).join(', ') || 'not set';
  };
}

/** The settings that would train otherwise than in the original. Typing the same value again is no change. */
export function changedSettings(draft: Draft, original: Draft): Change[] {
  const [now, before] = [wordsOf(draft), wordsOf(original)];
  return [
    ...fieldSettings(draft.study).map((setting) => ({ ...setting, from: before(setting), to: now(setting) })),
    { name: 'backend', title: 'Backend', from: original.backend || 'the best', to: draft.backend || 'the best' },
  ].filter(({ from, to }) => from !== to);
}
