import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { fileOf, read, refusal } from '../../importing/read-books.fixture.js';
import { stored } from '../stored.fixture.js';
import { omdMessage, omdPacket, omdQueue, omdUpdate, type Level, type OmdEntry } from './vendor-files.fixture.js';

const START_NS = BigInt(Date.parse('2024-01-31T02:00Z')) * 1_000_000n;
const packet = (sequence: number, ms: number, ...messages: Buffer[]) =>
  omdPacket(sequence, START_NS + BigInt(ms) * 1_000_000n, ...messages);
const file = (...packets: Buffer[]) => Buffer.concat(packets);
const newBid = (price: number, level = 1) => omdUpdate(700, ['new', 'bid', level, price, 100]);
const bidsOf = async (content: Buffer) => (await stored(content)).books.map(({ bids }) => bids.map(([price]) => price));
const OTHER = omdMessage(40, Buffer.alloc(8));

it('follows a deep book through repeats, heartbeats and another channel', async () => {
  const step = fc.record({ price: fc.integer({ min: 1, max: 16 }), size: fc.nat(4), noise: fc.nat(5) });
  const property = fc.asyncProperty(fc.array(step, { maxLength: 120, size: 'max' }), async (steps) => {
    const whole = new Map([[20, 1]]);
    const top = (): Level[] => [...whole].sort(([a], [b]) => b - a).slice(0, 10);
    const packets = [packet(1, 0, omdUpdate(700, ['new', 'bid', 1, 20, 1]))];
    const expected = [top()];
    let [sequence, queues] = [2, 0];
    for (const [ms, { price, size, noise }] of steps.entries()) {
      const levelOf = () => top().findIndex(([each]) => each === price) + 1;
      const before = levelOf();
      if (size > 0) whole.set(price, size);
      else whole.delete(price);
      const entries: OmdEntry[] = [];
      if (levelOf()) entries.push([before ? 'change' : 'new', 'bid', levelOf(), price, size]);
      else if (before) entries.push(['delete', 'bid', before, price, 0]);
      if (before && size === 0 && top()[9]) entries.push(['new', 'bid', 10, ...top()[9]]);
      const sent = packet(sequence, ms, OTHER, omdUpdate(700, ...entries));
      sequence += 2;
      expected.push(top());
      packets.push(sent);
      if (noise === 0) packets.push(sent);
      if (noise === 1) packets.push(packets[packets.length >> 1]);
      if (noise === 2) packets.push(packet(sequence - 1, ms));
      if (noise > 3) packets.push(packet(++queues, ms, omdQueue(700, 'bid', `B${queues}`)));
    }
    const result = await stored(file(...packets));
    expect(result.books.map(({ bids }) => bids)).toEqual(expected);
    expect(result.queues).toEqual(Array.from({ length: queues }, (_, at) => `bid 1:${at + 1}`));
  });
  await fc.assert(property, { seed: 6, numRuns: 40 });
});

it.each([
  ['a clearing after a gap', [packet(9, 1, omdUpdate(700, ['clear', 'bid', 0, 0, 0], ['new', 'bid', 1, 5, 100]))]],
  ['a reset', [packet(77, 1, omdMessage(100, Buffer.of(1, 0, 0, 0))), packet(1, 2, newBid(5))]],
  ['a new day', [packet(1, 86_400_000, newBid(5))]],
])('starts again at %s', async (_, packets) => {
  expect(await bidsOf(file(packet(1, 0, newBid(10)), ...packets))).toEqual([[10], [5]]);
});

it('keeps short and empty queues of one time apart, across a gap', async () => {
  const queues = Array.from({ length: 8 }, (_, at) =>
    packet(100 * (at + 1), 0, omdQueue(700, 'ask', ...(at % 4 ? ['B7'] : []))),
  );
  const { queues: found } = await stored(file(packet(1, 0, newBid(10)), ...queues));
  expect(found.join()).toBe('ask,ask 1:7,ask 1:7,ask 1:7,ask,ask 1:7,ask 1:7,ask 1:7');
});

it('finds queues that come late in a long file, and counts its bytes once', async () => {
  const others = Array.from({ length: 200 }, (_, at) => packet(2 + at, 0, OTHER));
  const content = file(packet(1, 0, newBid(10)), ...others, packet(1, 0, omdQueue(700, 'bid', 'B7')));
  const { queueBlocks, events } = await read([fileOf(content, 'a.bin', 100)]);
  expect(queueBlocks).toHaveLength(1);
  expect(events.findLast((event) => event.type === 'progress')?.bytesRead).toBe(content.length);
});

it.each([
  ['a gap', [packet(3, 1, OTHER), packet(4, 2, newBid(11))], /byte 80: Messages are missing between numbers 1 and 3/],
  ['a number used twice', [packet(1, 1, newBid(11))], /is no repeat/],
  [
    'a change of a level that it lacks',
    [packet(2, 1, omdUpdate(700, ['change', 'ask', 3, 11, 1]))],
    /from their start/,
  ],
  ['a deletion of another price', [packet(2, 1, omdUpdate(700, ['delete', 'bid', 1, 9, 1]))], /bid level 1 of 700.HK/],
  ['a level out of order', [packet(2, 1, newBid(11, 2))], /does not fit the book/],
  ['a packet that does not add up', [packet(2, 1, OTHER).fill(2, 2, 3)], /do not add up/],
  ['zeros', [Buffer.alloc(64)], /do not add up/],
  ['a packet that is cut off', [packet(2, 1, OTHER).subarray(0, 20)], /ends in the middle/],
  ['an unknown queue item', [packet(1, 1, omdQueue(700, 'bid', 'X1'))], /neither a broker nor a spread/],
])('refuses %s', async (_, packets, message) => {
  expect(await refusal(file(packet(1, 0, newBid(10)), ...packets))).toMatch(message);
});

it('refuses packets of other messages only', async () => {
  expect(await refusal(packet(1, 0, OTHER))).toMatch(/no book update \(53\) and no broker queue/);
});
