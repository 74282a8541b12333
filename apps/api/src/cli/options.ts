import { BACKENDS } from '@lobscope/ml/engine/backend-names';
import { InvalidArgumentError, Option } from 'commander';

export function parseNumber(text: string): number {
  if (!/^-?\d*\.?\d+(e\d)?$/.test(text)) throw new InvalidArgumentError('Give a plain number, like 8000 or 0.1.');
  return Number(text);
}

/** Takes `A B`, `A,B` and a repeated option alike. */
export function parseList(text: string, earlier: string[] = []): string[] {
  return [...earlier, ...text.split(',').filter((entry) => entry.trim())];
}

/** For a repeated option whose values may hold a comma. */
export const collect = (text: string, earlier: string[] = []): string[] => [...earlier, text];

export const jsonOption = new Option('--json', 'print the result as one JSON value');

export const detachOption = new Option('--detach', 'print its id and return at once, while it goes on');

export function backendOption(use: 'train' | 'score'): Option {
  return new Option('--backend <backend>', `what to ${use} on (default: the best that works)`).choices(BACKENDS);
}
