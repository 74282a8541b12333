import { EMPTY_TOKEN } from '../data/vocabulary.js';

/** What a broker can be seen to do between two queues. */
const [JOINED, LEFT] = [0, 1];
export const CHANGE_KINDS = 2;

/** It falls to nothing at the back, where orders pass in and out of view without joining or leaving. */
export function nearness(slot: number, slots: number): number {
  return (1 - slot / slots) ** 2;
}

/** Lines a queue up with the one before it, to find who joined and who left. It asks only which slots are equal. */
export class QueueComparer {
  /** For JOINED and LEFT, the tokens of those who did, in their slots. All other slots are empty. */
  readonly changes: readonly Uint16Array[];
  /** For each kind, false where nobody did. */
  readonly isFound = [false, false];
  private before = 0;
  private after = 0;

  /** `tokens` has `slots` for each row. */
  constructor(
    private readonly tokens: Uint16Array,
    private readonly slots: number,
  ) {
    this.changes = [new Uint16Array(slots), new Uint16Array(slots)];
  }

  /** Fills `changes`. A queue that follows an empty one is taken as the feed's first, in which nobody is new. */
  compare(beforeRow: number, afterRow: number): void {
    const { tokens, slots } = this;
    const joined = this.changes[JOINED];
    const left = this.changes[LEFT];
    const before = (this.before = beforeRow * slots);
    const after = (this.after = afterRow * slots);
    for (let slot = 0; slot < slots; slot++) joined[slot] = left[slot] = EMPTY_TOKEN;
    this.isFound[JOINED] = this.isFound[LEFT] = false;
    if (tokens[before] === EMPTY_TOKEN) return;

    for (let old = 0, now = 0; ;) {
      const same = this.agreement(old, now);
      old += same;
      now += same;
      if (old >= slots || now >= slots) return;
      const shift = this.bestShift(old, now);
      if (shift >= 0) this.isFound[JOINED] = true;
      if (shift <= 0) this.isFound[LEFT] = true;
      for (let count = shift === 0 ? 1 : shift; count > 0; count--, now++) joined[now] = tokens[after + now];
      for (let count = shift === 0 ? 1 : -shift; count > 0; count--, old++) left[old] = tokens[before + old];
    }
  }

  /** Where two slots differ: how many joined there, or (below zero) left. With 0, one took another's place. */
  private bestShift(old: number, now: number): number {
    let best = 0;
    let longest = this.agreement(old + 1, now + 1);
    for (let shift = 1; longest < this.slots - Math.min(old, now) - shift; shift++) {
      for (let sign = 1; sign >= -1; sign -= 2) {
        const length = sign > 0 ? this.agreement(old, now + shift) : this.agreement(old + shift, now);
        // A busy broker is often somewhere further back too, so one equal slot there shows nothing.
        if (length <= longest || (length === 1 && shift > 1)) continue;
        best = sign * shift;
        longest = length;
      }
    }
    return best;
  }

  /** For how many slots the two queues agree, from these on. */
  private agreement(old: number, now: number): number {
    const { tokens, before, after } = this;
    const most = this.slots - Math.max(old, now);
    let length = 0;
    while (length < most && tokens[before + old + length] === tokens[after + now + length]) length++;
    return length;
  }
}
