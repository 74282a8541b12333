import { EVENT_KINDS } from '../book/event-block.js';
import type { Random } from '../random.js';
import type { OverlaidBook, RestingOrder } from './overlaid-book.js';
import type { Placement } from './placement.js';
import type { ScriptOrder } from './script.js';
import type { TapeWriter } from './tape-writer.js';
import type { Tape } from './tape.js';

/** What the episodes of one tape share. */
interface Stage {
  readonly tape: Tape;
  readonly book: OverlaidBook;
  readonly writer: TapeWriter;
  readonly isSpliced: boolean;
  readonly random: Random;
}

/** Writes the tape up to the end of an episode, and returns how many ticks that marks. */
export function playEpisode(stage: Stage, episode: number, { script, afterTick, startNs }: Placement): number {
  const { tape, book, writer, isSpliced, random } = stage;
  const timesNs = tape.books.offsetsNs;
  let [nowNs, markedTicks] = [startNs, 0];

  const mark = (level: number): void => {
    writer.markLastRow(episode, level);
    markedTicks++;
  };

  const record = (kind: number, order: RestingOrder): void => {
    if (!tape.events) return;
    writer.writeInjectedEvent(nowNs, kind, order, book);
    mark(order.level);
  };

  const leave = (order: ScriptOrder): void => {
    const resting = book.resting.get(order);
    if (!resting) return;
    // A trade behind the best quote would break price priority and give the episode away, so that order is withdrawn.
    const isTraded = order.isGenuine && book.isAtBestQuote(resting);
    book.remove(order);
    record(isTraded ? EVENT_KINDS.execute : EVENT_KINDS.delete, resting);
  };

  const playRealTick = (tick: number): void => {
    const inTheWay = book.ordersInTheWayOf(tick);
    if (inTheWay.length > 0) nowNs += Math.floor(random.uniform() * (timesNs[tick] - nowNs));
    inTheWay.forEach(leave);
    nowNs = timesNs[tick];
    book.moveTo(tick);
    writer.writeRealTick(book);
    const shownLevel = tape.events ? 0 : book.shallowestInjectedLevel();
    if (shownLevel > 0) mark(shownLevel);
  };

  writer.copyUntil(afterTick + 1);
  book.moveTo(afterTick);
  for (const { atNs, action, order } of script.steps) {
    while (!isSpliced && timesNs[writer.nextTick] <= startNs + atNs) playRealTick(writer.nextTick);
    nowNs = startNs + atNs;
    if (action === 'enter') record(EVENT_KINDS.add, book.enter(order));
    else leave(order);
  }
  if (isSpliced) writer.delayNs += script.durationNs;
  return markedTicks;
}
