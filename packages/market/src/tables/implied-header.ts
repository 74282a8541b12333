const NUMBER = /^[-+−]?\d[\d.,'’ ]*(e[-+]?\d+)?$/i;

export function looksNumeric(cell: string): boolean {
  return NUMBER.test(cell);
}

/** How pandas and R start to number rows, in a first column that they add. */
export function isFirstRowNumber(cell: string): boolean {
  return cell === '0' || cell === '1';
}

/**
 * The header that a row of numbers would have had, where `namesFor` knows its columns, with or without a row number in
 * front of them.
 */
export function impliedHeader(
  cells: readonly string[],
  namesFor: (cells: readonly string[]) => string[] | undefined,
): string[] | undefined {
  // pandas names unnamed columns 0, 1, 2…
  if (cells.slice(cells[0] === '' ? 1 : 0).every((cell, column) => cell === String(column))) return undefined;
  const afterNumber = isFirstRowNumber(cells[0]) ? namesFor(cells.slice(1)) : undefined;
  return afterNumber ? ['', ...afterNumber] : namesFor(cells);
}
