import { InputError } from '../errors.js';
import type { RowOfKind } from '../formats/file-format.js';
import { formatCount, quote } from '../wording.js';
import { MAX_LISTED_STOCKS } from './limits.js';
import type { ListsEvent } from './types.js';

function addOnce<Key>(list: Map<Key, string>, key: Key, text: string, subject: string): void {
  const earlier = list.get(key);
  if (earlier === undefined) list.set(key, text);
  else if (earlier.toLowerCase() !== text.toLowerCase()) {
    throw new InputError(`${subject} is listed as both ${quote(earlier)} and ${quote(text)}. Remove one.`);
  }
}

/** Gathers what all of an import's lists say. */
export class ListCollector {
  private readonly brokerNames = new Map<number, string>();
  private readonly sectors = new Map<string, string>();
  private readonly sectorSpellings = new Map<string, string>();

  addBrokerName({ broker, name }: RowOfKind['brokerNames']): void {
    addOnce(this.brokerNames, broker, name, `Broker ${broker}`);
  }

  /** Comparisons group by sector, so "banks" takes the spelling of an earlier "Banks". */
  addSector({ symbol, sector }: RowOfKind['sectors']): void {
    const spelling = this.sectorSpellings.get(sector.toLowerCase()) ?? sector;
    this.sectorSpellings.set(sector.toLowerCase(), spelling);
    addOnce(this.sectors, symbol, spelling, symbol);
    if (this.sectors.size > MAX_LISTED_STOCKS) {
      throw new InputError(`The lists have over ${formatCount(MAX_LISTED_STOCKS)} stocks. Import fewer at once.`);
    }
  }

  *finish(): Generator<ListsEvent> {
    const { brokerNames, sectors } = this;
    if (brokerNames.size + sectors.size > 0) yield { type: 'lists', brokerNames, sectors };
  }
}
