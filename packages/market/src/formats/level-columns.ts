import { InputError } from '../errors.js';
import { tooManyLevels } from '../importing/limit-faults.js';
import { MAX_LEVELS } from '../importing/limits.js';
import { doubledColumn, withoutUnit } from '../tables/column-names.js';
import { ASK_PRICE, BID_PRICE, LEVEL_VALUES } from './book-format.js';

const VALUE_NAMES = ['ask price', 'ask size', 'bid price', 'bid size'];
const MAX_NAME_CHARACTERS = 64;
const CHINESE_NUMERALS = '一二三四五六七八九十';

/** Words may run together, as in "asksize1", so longer ones come before their beginnings. */
const WORD = new RegExp(
  [
    '(?<filler>best|level|lvl|lv|l|申)',
    '(?<price>prices?|prc|px|p|价格?|價格?)',
    '(?<ask>(?:ask|offer)(?:s(?![hiz]))?|ofr|sell|[卖賣])',
    '(?<bid>bid(?:s(?![hiz]))?|buy|[买買])',
    '(?<size>sizes?|siz|sz|shares|quantity|qty|volumes?|vol|amount|[svq]|量)',
    '(?<initial>[ab])',
    `(?<level>\\d+|[${CHINESE_NUMERALS}])`,
    '(?<other>\\p{L})',
  ].join('|'),
  'gu',
);

interface LevelColumn {
  /** Its place among a level's four values. */
  readonly place: number;
  readonly level: number | undefined;
}

/** A name made of a side, perhaps a price or size, and perhaps a level, in any order, and of nothing else. */
export function parseLevelName(name: string): LevelColumn | undefined {
  if (name.length > MAX_NAME_CHARACTERS) return undefined;
  const words: Record<string, string | undefined> = {};
  for (const { groups = {} } of withoutUnit(name).matchAll(WORD)) {
    const kind = Object.keys(groups).find((kind) => groups[kind]) ?? 'other';
    if (kind === 'other' || (words[kind] && kind !== 'filler')) return undefined;
    words[kind] = groups[kind];
  }
  const { ask, bid, initial, price, size, level } = words;
  if ([ask, bid, initial].filter(Boolean).length !== 1 || (price && size) || (initial && !level)) return undefined;
  return {
    place: (ask || initial === 'a' ? ASK_PRICE : BID_PRICE) + (size ? 1 : 0),
    level: level === undefined ? undefined : CHINESE_NUMERALS.indexOf(level) + 1 || Number(level),
  };
}

/** How many of a level's four values a header names, at any level. */
export function countNamedValues(header: readonly string[]): number {
  return new Set(header.flatMap((name) => parseLevelName(name)?.place ?? [])).size;
}

/** The usual names, in the order of a `BookRow`'s values. */
export function levelColumnNames(levels: number): string[] {
  const ofLevel = (level: number): string[] => VALUE_NAMES.map((name) => `${name.replace(' ', '_')}_${level}`);
  return Array.from({ length: levels }, (_, index) => ofLevel(index + 1)).flat();
}

/** The usual name of each of the columns that `findLevelColumns` gives. */
export function levelRoles(columns: readonly number[]): Map<number, string> {
  return new Map(levelColumnNames(columns.length / LEVEL_VALUES).map((name, at) => [columns[at], name]));
}

/** The column of each value of a `BookRow`. */
export function findLevelColumns(header: readonly string[]): number[] {
  const named = header.map(parseLevelName);
  const numbers = named.flatMap((column) => column?.level ?? []);
  const first = numbers.includes(0) ? 0 : 1;
  const levels = Math.max(first, ...numbers) - first + 1;
  if (levels > MAX_LEVELS) throw tooManyLevels();

  const columns = new Array<number>(levels * LEVEL_VALUES).fill(-1);
  // Beside a numbered best level, a name with no number is a copy of it or a total, such as buy_volume.
  const unnumberedLevel = numbers.includes(first) ? undefined : first;
  for (const [column, name] of named.entries()) {
    const level = name?.level ?? unnumberedLevel;
    if (!name || level === undefined) continue;
    const at = (level - first) * LEVEL_VALUES + name.place;
    if (columns[at] >= 0) throw doubledColumn(header, columns[at], column);
    columns[at] = column;
  }

  const missing = columns.indexOf(-1);
  if (missing < 0) return columns;
  const [value, level] = [VALUE_NAMES[missing % LEVEL_VALUES], first + Math.floor(missing / LEVEL_VALUES)];
  throw new InputError(
    `There is no column for the ${value} of level ${level}. Add one named like ${value.replace(' ', '_')}_${level}: ` +
      'every level needs a price and a size on both sides.',
  );
}
