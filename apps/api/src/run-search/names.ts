import { Refusal } from '../errors.js';

export interface Named {
  readonly name: string;
  /** Other ways to write it, which give way to anything's own name. */
  readonly aliases?: readonly string[];
}

/** So that "AUC-PR" is aucPr, and "max seconds" is maxSeconds. */
const keyOf = (name: string): string => name.toLowerCase().replace(/[\s._-]/g, '');

export function finderOf<Item extends Named>(items: readonly Item[]): (typed: string) => Item | undefined {
  const byAlias = items.toReversed().flatMap((item) => (item.aliases ?? []).map((alias) => [alias, item] as const));
  const byName = items.map((item) => [item.name, item] as const);
  const byKey = new Map([...byAlias, ...byName].map(([name, item]) => [keyOf(name), item]));
  return (typed) => byKey.get(keyOf(typed));
}

export function refuse(message: string): never {
  throw new Refusal('BAD_USER_INPUT', message);
}

export const listNames = (items: readonly Named[]): string => items.map(({ name }) => name).join(', ');
