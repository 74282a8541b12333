import { InputError } from '../../errors.js';
import type { LabelledRow } from '../../importing/label-collector.js';
import type { Source } from '../../importing/open-files.js';
import { readPublishedName } from './file-name.js';
import { fi2010 } from './formats.js';

type BookSource = Extract<Source, { kind: 'books' }>;

const isFi2010 = (source: Source): source is BookSource => source.kind === 'books' && source.format === fi2010.title;

/** Each day once. A file that cannot be read is kept, to be refused, only if it has a day that no other has. */
export function neededFolds<Item>(items: readonly Item[], nameOf: (item: Item) => string): Item[] {
  const folds = items.flatMap((item) => {
    const name = readPublishedName(nameOf(item));
    return name ? [{ ...name, item }] : [];
  });
  const readable = folds.filter(({ obstacle }) => !obstacle);
  // A file of one day can be cut by its prices alone, so those are used where they suffice.
  const singles = readable.filter(({ days }) => days.length === 1);
  const longer = readable
    .filter(({ days }) => days.some((day) => !singles.some((single) => single.days[0] === day)))
    .sort((a, b) => b.days.length - a.days.length);
  const covered = new Set<string>();
  const needed = [...longer, ...singles, ...folds].filter(({ days }) => {
    const before = covered.size;
    for (const day of days) covered.add(day);
    return covered.size > before;
  });
  return needed
    .sort((a, b) => Number(!a.obstacle) - Number(!b.obstacle) || a.days[0].localeCompare(b.days[0]))
    .map(({ item }) => item);
}

/** A file under another name shows its days only when it is read. */
function refusingRepeats(source: BookSource, readers: Map<string, BookSource>): BookSource {
  return {
    ...source,
    read: (add) =>
      source.read((row) => {
        const { symbol, day } = row as LabelledRow;
        const stockDay = `${symbol} on ${day}`;
        const first = readers.get(stockDay);
        if (!first) readers.set(stockDay, source);
        else if (first !== source) throw new InputError(`${stockDay} is also in ${first.file}. Leave out one of them.`);
        add(row);
      }),
  };
}

/** FI-2010 has each day many times over, in folds that overlap and in six versions. This leaves out the repeats unread. */
export function withoutRepeatedFolds(sources: readonly Source[]): Source[] {
  const own = sources.filter(isFi2010);
  const needed = [...neededFolds(own, ({ file }) => file), ...own.filter(({ file }) => !readPublishedName(file))];
  const readers = new Map<string, BookSource>();
  return [...needed.map((source) => refusingRepeats(source, readers)), ...sources.filter((each) => !isFi2010(each))];
}
