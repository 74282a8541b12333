import type { Setting, Study } from './studies';

/** What a control holds: typed text, a tick, or the boxes ticked in a list. */
export type Entry = string | boolean | string[];
/** Only what the user has set, since a value that is sent overrides the preset. */
export type Entries = Partial<Record<string, Entry>>;

interface ReadEntries {
  /** Untouched and empty fields are left out, for the server to fill in. */
  readonly spec: Record<string, unknown>;
  readonly errors: Record<string, string>;
}

class EntryError extends Error {}

function toEntry({ kind, list, choices }: Setting, value: unknown): Entry {
  if (kind === 'boolean') return value === true;
  const values = [value ?? []].flat().map(String);
  return list && choices ? values : values.join(', ');
}

/** What a control shows until the user sets it. */
export function defaultEntry(setting: Setting, preset = ''): Entry {
  const first = setting.required && !setting.list ? setting.choices?.[0] : undefined;
  return toEntry(setting, setting.presetDefaults?.[preset] ?? setting.default ?? first);
}

/** Every study has these, and the page asks for them in its own way. */
const CHOSEN_ELSEWHERE = ['study', 'stocks', 'sectors'];

/** Those that have a field in the form. */
export function fieldSettings({ settings }: Study): Setting[] {
  return settings.filter(({ name }) => !CHOSEN_ELSEWHERE.includes(name));
}

/** Whether each of these is for a transparency curve alone, or for anything but one. */
const IS_FOR_CURVE: Partial<Record<string, boolean>> = {
  identityDelays: true,
  brokerGrouping: true,
  models: false,
};

/** Without those that the chosen preset sweeps, or that the launch would ignore. */
export function openSettings(settings: readonly Setting[], entries: Entries): Setting[] {
  const isCurve = entries.transparency === true;
  return settings.filter(
    ({ name, sweptByPreset }) => !(sweptByPreset && entries.preset) && (IS_FOR_CURVE[name] ?? isCurve) === isCurve,
  );
}

export function readEntries(settings: readonly Setting[], entries: Entries): ReadEntries {
  const spec: Record<string, unknown> = {};
  const errors: Record<string, string> = {};
  for (const setting of openSettings(settings, entries)) {
    const entry = entries[setting.name] ?? (setting.required ? defaultEntry(setting) : undefined);
    if (entry === undefined) continue;
    try {
      const value = readEntry(setting, entry, String(entries.preset ?? ''));
      if (value !== undefined) spec[setting.name] = value;
    } catch (error) {
      if (!(error instanceof EntryError)) throw error;
      errors[setting.name] = error.message;
    }
  }
  return { spec, errors };
}

function readEntry(setting: Setting, entry: Entry, preset: string): unknown {
  if (typeof entry === 'boolean') return entry;
  if (Array.isArray(entry)) {
    // A list with no default starts empty, so emptying it only puts it back.
    if (entry.length === 0 && !setting.required && String(defaultEntry(setting, preset)) === '') return undefined;
    if (entry.length === 0) throw new EntryError('Choose at least one.');
    return entry.map((text) => readValue(setting, text));
  }
  const texts = (setting.list ? entry.split(/[\s,;]+/) : [entry.trim()]).filter(Boolean);
  if (texts.length === 0) {
    if (setting.required) throw new EntryError('This is required.');
    return undefined;
  }
  const values = texts.map((text) => readValue(setting, text));
  if (new Set(values).size < values.length) throw new EntryError('List each value only once.');
  return setting.list ? values : values[0];
}

function readValue({ kind, minimum, maximum }: Setting, text: string): string | number {
  if (kind !== 'integer' && kind !== 'number') return text;
  // A leading zero is refused, since in a list it is what "1,000" leaves behind.
  const pattern = kind === 'integer' ? /^-?(0|[1-9]\d*)$/ : /^-?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i;
  if (!pattern.test(text)) {
    const wanted = kind === 'integer' ? 'a whole number like 1000' : 'a number like 0.5';
    throw new EntryError(`“${text}” is not ${wanted}.`);
  }
  const value = Number(text);
  if (minimum !== null && value < minimum) throw new EntryError(`The least allowed is ${minimum}.`);
  if (maximum !== null && value > maximum) throw new EntryError(`The most allowed is ${maximum}.`);
  return value;
}

/** The entries that read back as a spec's settings. A value that is the default under every preset needs none. */
export function entriesOf(settings: readonly Setting[], spec: Record<string, unknown>): Entries {
  const entries: Entries = {};
  for (const setting of settings) {
    const value = spec[setting.name];
    const followsPreset = Object.keys(setting.presetDefaults ?? {}).length > 0;
    if (value == null || (!followsPreset && JSON.stringify(value) === JSON.stringify(setting.default))) continue;
    entries[setting.name] = toEntry(setting, value);
  }
  return entries;
}
