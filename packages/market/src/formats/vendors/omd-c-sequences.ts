import { crc32 } from 'node:zlib';
import { InputError } from '../../errors.js';
import { compareStamps, type Stamp } from '../../time.js';

/** The feed has under a hundred channels. The rest is room for the loose ends that repeated packets leave. */
const MAX_RUNS = 4096;
const MAX_RUNS_AT_ONE_NUMBER = 128;

/** Each channel numbers its own messages, and a packet does not name its channel. So channels are followed as runs. */
export class SequenceRuns {
  /** The first number of each unbroken run, by the number that would continue it. */
  private readonly firstsByNext = new Map<number, number[]>();

  /** Gives the first number of the longest run that the packet continues. */
  add(sequence: number, messages: number): number {
    const { firstsByNext } = this;
    const continued = firstsByNext.get(sequence);
    const first = continued?.shift() ?? sequence;
    if (continued?.length === 0) firstsByNext.delete(sequence);
    const firsts = [...(firstsByNext.get(sequence + messages) ?? []), first].sort((a, b) => a - b);
    firstsByNext.set(sequence + messages, firsts.slice(0, MAX_RUNS_AT_ONE_NUMBER));
    if (firstsByNext.size > MAX_RUNS) {
      const [oldest] = firstsByNext.keys();
      firstsByNext.delete(oldest);
    }
    return first;
  }
}

/** The messages about one book or one queue, which all come on one channel. */
export class MessageHistory {
  latest: { sequence: number; time: Stamp; checksum: number } | undefined;
  private firstSequence = 0;

  /** False for a repeat, as a recording of both of the exchange's lines has of every message. */
  admit(message: Buffer, sequence: number, time: Stamp): boolean {
    const { latest } = this;
    const checksum = crc32(message);
    if (!latest || sequence > latest.sequence) {
      if (!latest) this.firstSequence = sequence;
      this.latest = { sequence, time, checksum };
      return true;
    }
    const isRepeat =
      sequence === latest.sequence
        ? checksum === latest.checksum
        : sequence >= this.firstSequence && compareStamps(time, latest.time) <= 0;
    if (isRepeat) return false;
    throw new InputError(
      `Message ${sequence} follows message ${latest.sequence} of the same stock, and is no repeat. ` +
        'Put the packets in order, and leave out refresh channels.',
    );
  }
}
