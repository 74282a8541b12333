import type { Dataset } from '../data/dataset.js';
import type { ModelInputs } from '../models/model.js';
import { BookGatherer } from './batch.js';
import { BrokerGatherer } from './broker-batch.js';
import type { Lane, Piece } from './stretches.js';

/** Offers a model both streams of a batch, and gathers those that it asks for. */
export class InputGatherer {
  private readonly books: BookGatherer;
  private readonly brokers: BrokerGatherer;

  constructor(dataset: Dataset, seed: number) {
    this.books = new BookGatherer(dataset);
    this.brokers = new BrokerGatherer(dataset, seed);
  }

  /** To be used before the next call. */
  gather(lanes: readonly Lane[], piece: Piece): ModelInputs {
    return {
      books: () => this.books.gather(lanes, piece),
      brokers: (view) => this.brokers.gather(lanes, piece, view),
    };
  }
}
