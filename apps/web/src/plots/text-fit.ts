/** At 12 px, erring wide. The first that matches counts, and Chinese letters are square. */
const LETTER_WIDTHS_PX: [RegExp, number][] = [
  [/[mwMW%\u2e80-\uffff]/, 12],
  [/[ ,.:()ijlI]/, 4.4],
  [/[a-z]/, 6.7],
];

export function textWidthPx(text: string): number {
  return [...text].reduce(
    (sum, letter) => sum + (LETTER_WIDTHS_PX.find(([letters]) => letters.test(letter))?.[1] ?? 8.2),
    0,
  );
}

export function shorten(text: string, widthPx: number): string {
  if (textWidthPx(text) <= widthPx) return text;
  const letters = [...text];
  while (letters.length > 1 && textWidthPx(`${letters.join('')}…`) > widthPx) letters.pop();
  return `${letters.join('')}…`;
}

/** For names that often differ only at their ends. */
export function shortenMiddle(name: string, widthPx: number): string {
  const letters = [...name];
  let text = name;
  for (let kept = letters.length - 1; kept > 1 && textWidthPx(text) > widthPx; kept--) {
    text = `${letters.slice(0, kept >> 1).join('')}…${letters.slice(-((kept + 1) >> 1)).join('')}`;
  }
  return text;
}

export const widestPx = (names: readonly string[]): number => Math.max(0, ...[...new Set(names)].map(textWidthPx));
