import widthOf from 'fast-string-width';
import { wrapAnsi } from 'fast-wrap-ansi';

export interface TableOptions {
  /** How many leading columns name a row. They are repeated where a table has to be cut into parts. */
  readonly labels?: number;
  /** Columns that a narrow terminal goes without, the least useful first. */
  readonly optional?: readonly string[];
  /** The column that is for copying, so is never broken. By default "Id". */
  readonly id?: string;
}

export interface Line {
  readonly text: string;
  readonly style?: 'bold' | 'dim';
}

interface Column {
  readonly title: string;
  readonly cells: readonly string[];
  readonly isNumeric: boolean;
  /** With nothing wrapped. */
  readonly fullWidth: number;
  readonly leastWidth: number;
}

const GAP = '  ';
/** Text that is wrapped any narrower is hard to read. */
const LEAST_TEXT_WIDTH = 20;

const widest = (texts: readonly string[]): number => texts.reduce((most, text) => Math.max(most, widthOf(text)), 0);
const spanOf = (widths: readonly number[]): number =>
  widths.reduce((sum, width) => sum + GAP.length + width, -GAP.length);

function measure(title: string, cells: readonly string[], isId: boolean): Column {
  const isNumeric = cells.every((cell) => /^[-+\d.,]*$/.test(cell));
  const cellWidth = widest(cells.flatMap((cell) => cell.split('\n')));
  const unbroken = isNumeric || isId ? cellWidth : Math.min(cellWidth, LEAST_TEXT_WIDTH);
  const leastWidth = Math.max(unbroken, Math.min(widest(title.split(' ')), LEAST_TEXT_WIDTH));
  return { title, cells, isNumeric, fullWidth: Math.max(cellWidth, widthOf(title)), leastWidth };
}

/** The spare room goes evenly to the columns that can use it. */
function shareWidth(columns: readonly Column[], room: number): number[] {
  const widths = columns.map(({ leastWidth }) => Math.min(leastWidth, room));
  for (let spare = room - spanOf(widths), before = Infinity; spare < before;) {
    before = spare;
    for (const [at, { fullWidth }] of columns.entries()) {
      if (spare > 0 && widths[at] < fullWidth) [widths[at], spare] = [widths[at] + 1, spare - 1];
    }
  }
  return widths;
}

function draw(columns: readonly Column[], room: number, beneath?: Column): Line[] {
  const widths = shareWidth(columns, room);
  const linesOf = (texts: readonly string[]): string[] => {
    const wrapped = texts.map((text, at) =>
      (widthOf(text) > widths[at] ? wrapAnsi(text, widths[at], { hard: true }) : text).split('\n'),
    );
    return Array.from({ length: Math.max(...wrapped.map(({ length }) => length)) }, (_, line) =>
      wrapped
        .map(({ [line]: text = '' }, at) => {
          const padding = ' '.repeat(Math.max(0, widths[at] - widthOf(text)));
          return columns[at].isNumeric ? padding + text : text + padding;
        })
        .join(GAP)
        .trimEnd(),
    );
  };
  return [
    ...linesOf(columns.map(({ title }) => title)).map((text): Line => ({ text, style: 'bold' })),
    ...columns[0].cells.flatMap((_, row): Line[] => [
      ...linesOf(columns.map(({ cells }) => cells[row])).map((text) => ({ text })),
      ...(beneath ? [{ text: GAP + beneath.cells[row], style: 'dim' } as const] : []),
    ]),
  ];
}

const fits = (columns: readonly Column[], room: number): boolean =>
  spanOf(columns.map(({ leastWidth }) => leastWidth)) <= room;

/** Each part starts with the columns that name a row, if there is room for them. */
function cutIntoParts(columns: readonly Column[], labels: number, room: number): Column[][] {
  const named = columns.slice(0, labels);
  const repeated = columns.slice(labels).every((column) => fits([...named, column], room)) ? named : [];
  const cutAt = (width: number): Column[][] => {
    const parts: Column[][] = [[]];
    for (const column of columns) {
      const last = parts[parts.length - 1];
      if (last.length <= repeated.length || fits([...last, column], width)) last.push(column);
      else parts.push([...repeated, column]);
    }
    return parts;
  };
  // The narrowest cut that makes no more parts leaves no column stranded in the last.
  let width = room;
  while (width > 0 && cutAt(width - 1).length === cutAt(room).length) width--;
  return cutAt(width);
}

/**
 * Fits a table into `room` columns. It wraps text, then moves the ids beneath their rows, then leaves out the optional
 * columns, and last cuts the table into parts. A figure is never broken or cut, and an empty column is not shown.
 */
export function layOutTable(
  titles: readonly string[],
  rows: readonly (readonly string[])[],
  room: number,
  { labels = 1, optional = [], id = 'Id' }: TableOptions = {},
): { lines: Line[]; leftOut: string[] } {
  const measured = titles
    .map((title, at) =>
      measure(
        title,
        rows.map((row) => row[at]),
        title === id,
      ),
    )
    .filter(({ cells }, at) => at === 0 || cells.some(Boolean));
  const beneath = fits(measured, room) ? undefined : measured.find(({ title }) => title === id);
  const named = measured.filter((column) => column !== beneath && titles.indexOf(column.title) < labels).length;
  const partsWithout = (unwanted: readonly string[]): Column[][] =>
    cutIntoParts(
      measured.filter((column) => column !== beneath && !unwanted.includes(column.title)),
      named,
      room,
    );

  const dispensable = optional.filter((unwanted) => measured.some(({ title }) => title === unwanted));
  const leftOut: string[] = [];
  while (partsWithout(leftOut).length > partsWithout(dispensable).length) leftOut.push(dispensable[leftOut.length]);
  const parts = partsWithout(leftOut);
  const lines = parts.flatMap((part, at) =>
    at === 0 ? draw(part, room, beneath) : [{ text: '' }, ...draw(part, room)],
  );
  return { lines, leftOut };
}
