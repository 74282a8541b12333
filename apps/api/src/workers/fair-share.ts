import { sum } from '@lobscope/market/arithmetic';
import type { BackendRequest } from '@lobscope/ml/engine/backend-names';
import type { Lane } from '../jobs/run-queue.js';

/** Gives a free seat to the person with the fewest jobs on that kind of device, and among equals takes turns. */
export class FairShare {
  private readonly lastTurns = new Map<string, number>();
  private turn = 0;

  constructor(private readonly placeOf: (backend: BackendRequest) => string) {}

  /** Those of the open lanes that the next job should come from. */
  choose(open: readonly Lane[], all: readonly Lane[]): Lane[] {
    const activeBeside = (lane: Lane): number =>
      sum(all.filter((other) => this.keyOf(other) === this.keyOf(lane)).map(({ active }) => active));
    const [first] = open
      .map((lane) => ({ lane, active: activeBeside(lane), lastTurn: this.lastTurns.get(this.keyOf(lane)) ?? 0 }))
      .sort((a, b) => a.active - b.active || a.lastTurn - b.lastTurn);
    return open.filter((lane) => this.keyOf(lane) === this.keyOf(first.lane));
  }

  noteTurn(lane: Lane): void {
    this.lastTurns.set(this.keyOf(lane), ++this.turn);
  }

  private keyOf({ backend, authorId }: Lane): string {
    return `${this.placeOf(backend)}:${authorId}`;
  }
}
