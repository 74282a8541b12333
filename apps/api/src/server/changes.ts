import { EventEmitter } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';

/** Word from another process can be lost, so a watcher also looks this often. */
const POLL_MS = 2000;
const MIN_INTERVAL_MS = 100;

/** All that workers hear of. */
export const WORKER_TOPICS = { queued: 'jobs-queued', cancelled: 'jobs-cancelled' } as const;

/** Published after any change to who may do what. */
export const CREDENTIALS_TOPIC = 'credentials';

/** A topic may be an id that a user typed, and an emitter gives some names, like "error", a meaning of its own. */
const eventOf = (topic: string): string => `topic ${topic}`;

/** Tells watchers when to look at the database again. It carries no data, so a slow client builds up no backlog. */
export class Changes {
  private readonly emitter = new EventEmitter().setMaxListeners(0);
  /** Set by the relay, where there are other processes to tell. */
  forward: ((topic: string) => void) | undefined;

  publish(topic: string): void {
    this.deliver(topic);
    this.forward?.(topic);
  }

  /** Tells only this process. */
  deliver(topic: string): void {
    this.emitter.emit(eventOf(topic));
  }

  on(topic: string, listener: () => void): Disposable {
    this.emitter.on(eventOf(topic), listener);
    return { [Symbol.dispose]: () => void this.emitter.off(eventOf(topic), listener) };
  }

  /** A generator hears of `return` only at its next yield, which may never come; so `return` also ends its wake-ups. */
  watch<Item>(
    topic: string,
    read: (wakeUps: AsyncIterable<void>) => AsyncGenerator<Item, void>,
  ): AsyncIterableIterator<Item> {
    const left = new AbortController();
    const items = read(this.wakeUps(topic, left.signal));
    return {
      next: () => items.next(),
      return() {
        left.abort();
        return items.return();
      },
      [Symbol.asyncIterator]() {
        return this;
      },
    };
  }

  /** Yields at once, and then whenever the topic may have changed. */
  private async *wakeUps(topic: string, signal: AbortSignal): AsyncGenerator<void> {
    while (!signal.aborted) {
      const { promise: changed, resolve } = Promise.withResolvers<void>();
      using _polling = setTimeout(resolve, POLL_MS).unref();
      using _listening = this.on(topic, resolve);
      yield;
      await Promise.all([changed, sleep(MIN_INTERVAL_MS)]);
    }
  }
}
