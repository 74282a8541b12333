import { InvalidArgumentError, Option } from 'commander';

export function parseNumber(text: string): number {
  if (!/^-?\d*\.?\d+(e\d)?$/.test(text)) throw new InvalidArgumentError('Give a plain number, like 8000 or 0.1.');
  return Number(text);
}

/** Takes `A B`, `A,B` and a repeated option alike. */
export function parseSymbols(text: string, earlier: string[] = []): string[] {
  return [...earlier, ...text.split(',').filter((symbol) => symbol.trim())];
}

export const jsonOption = new Option('--json', 'print the result as one JSON value');
