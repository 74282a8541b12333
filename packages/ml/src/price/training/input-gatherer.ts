import type { Dataset } from '../data/dataset.js';
import { NO_ROWS } from '../inputs/encoding.js';
import type { ModelInputs } from '../models/model.js';
import { RowGatherer } from './batch.js';
import { BrokerGatherer } from './broker-batch.js';
import type { Lane, Piece } from './stretches.js';

/** Offers a model both streams of a batch, and gathers those that it asks for. */
export class InputGatherer {
  private readonly books: RowGatherer;
  private readonly queueMoves: RowGatherer;
  private readonly brokers: BrokerGatherer;

  constructor(dataset: Dataset, seed: number) {
    this.books = new RowGatherer(dataset);
    this.queueMoves = new RowGatherer(dataset.queueMoves ?? NO_ROWS);
    this.brokers = new BrokerGatherer(dataset, seed);
  }

  /** To be used before the next call. */
  gather(lanes: readonly Lane[], piece: Piece): ModelInputs {
    return {
      books: () => this.books.gather(lanes, piece),
      queueMoves: () => this.queueMoves.gather(lanes, piece),
      brokers: (view) => this.brokers.gather(lanes, piece, view),
    };
  }
}
