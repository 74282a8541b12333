import { InputError } from '@lobscope/market/errors';
import { quote } from '@lobscope/market/wording';
import { list } from '@lobscope/ml/comparison/wording';
import type { Broker } from './broker-types.js';

const SHORT_FORMS = new Map(Object.entries({ limited: 'ltd', company: 'co', and: '' }));

/** All the broker numbers that share a name. */
export interface Firm {
  readonly name: string;
  readonly brokers: readonly number[];
}

/** Words between spaces, whatever the letter case and punctuation. A Chinese character is a word. */
function keyOf(name: string): string {
  const text = name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[.'’]/g, '')
    .replace(/\p{sc=Han}/gu, ' $& ');
  const words = text.split(/[^\p{L}\p{N}]+/u).map((word) => SHORT_FORMS.get(word) ?? word);
  return ` ${words.filter(Boolean).join(' ')} `;
}

/** Finds the firms of the imported lists by the names that people type. */
export class Firms {
  private readonly byKey = new Map<string, Firm>();
  private readonly byPart = new Map<string, Firm>();

  constructor(brokers: readonly Broker[]) {
    for (const [key, own] of Map.groupBy(brokers, ({ name }) => keyOf(name))) {
      this.byKey.set(key, { name: own[0].name, brokers: own.map(({ number }) => number) });
    }
  }

  exactly(name: string): Firm | undefined {
    return this.byKey.get(keyOf(name));
  }

  /** The one firm whose name has these words in a row. */
  containing(words: string): Firm {
    const part = keyOf(words);
    const known = this.byPart.get(part);
    if (known) return known;
    const matches = [...this.byKey]
      .filter(([key]) => /\p{L}/u.test(part) && key.includes(part))
      .map(([, firm]) => firm);
    if (matches.length === 1) return this.byPart.set(part, matches[0]).get(part)!;
    const names = matches.map(({ name }) => `"${name}"`);
    if (matches.length > 1) throw new InputError(`${quote(words)} fits ${list(names, 5)}. Give each one's whole name.`);
    const cure = this.byKey.size > 0 ? 'nor a firm of the imported lists' : 'and no list of brokers has been imported';
    throw new InputError(`${quote(words)} is not a broker number, ${cure}.`);
  }
}
