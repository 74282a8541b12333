import type { Dataset } from '../data/dataset.js';
import type { SplitPart } from '../data/split.js';
import { NO_ROWS } from '../inputs/encoding.js';
import type { ModelInputs } from '../models/model.js';
import { RowGatherer } from './batch.js';
import { BrokerGatherer } from './broker-batch.js';
import { WARM_UP_TICKS, type Lane, type Piece } from './stretches.js';

/** Offers a model both streams of a batch from one part, and gathers those that it asks for. */
export class InputGatherer implements Disposable {
  private readonly books: RowGatherer;
  private readonly queueMoves: RowGatherer;
  private readonly brokers: BrokerGatherer;
  private readonly lateBrokers?: BrokerGatherer;

  constructor(dataset: Dataset, { spans }: SplitPart, seed: number) {
    const ticks = { start: spans[0].start - WARM_UP_TICKS, end: spans[spans.length - 1].end };
    this.books = new RowGatherer(dataset, ticks);
    this.queueMoves = new RowGatherer(dataset.queueMoves ?? NO_ROWS, ticks);
    this.brokers = new BrokerGatherer(dataset, seed);
    this.lateBrokers = dataset.lateQueues && new BrokerGatherer({ ...dataset, queues: dataset.lateQueues }, seed);
  }

  /** To be used before the next call. */
  gather(lanes: readonly Lane[], piece: Piece): ModelInputs {
    return {
      books: () => this.books.gather(lanes, piece),
      queueMoves: () => this.queueMoves.gather(lanes, piece),
      brokers: (view) => this.brokers.gather(lanes, piece, view),
      lateBrokers: this.lateBrokers?.gather.bind(this.lateBrokers, lanes, piece),
    };
  }

  [Symbol.dispose](): void {
    this.books[Symbol.dispose]();
    this.queueMoves[Symbol.dispose]();
  }
}
