/** A level's price and size. */
export type Level = [number, number];

export interface Book {
  timeNs: bigint;
  bids: Level[];
  asks: Level[];
}

function littleEndian(...fields: [bytes: number, value: number | bigint][]) {
  return Buffer.concat(
    fields.map(([bytes, value]) => {
      const field = Buffer.alloc(Math.max(8, bytes));
      field.writeBigUInt64LE(BigInt.asUintN(64, BigInt(value)));
      return field.subarray(0, bytes);
    }),
  );
}

export function omdMessage(type: number, ...parts: Buffer[]) {
  const body = Buffer.concat(parts);
  return Buffer.concat([littleEndian([2, 4 + body.length], [2, type]), body]);
}

export function omdPacket(sequence: number, timeNs: bigint, ...messages: Buffer[]) {
  const body = Buffer.concat(messages);
  return Buffer.concat([littleEndian([2, 16 + body.length], [2, messages.length], [4, sequence], [8, timeNs]), body]);
}

const ACTIONS = { new: 0, change: 1, delete: 2, clear: 74 };
export type OmdEntry = [action: keyof typeof ACTIONS, side: 'bid' | 'ask', level: number, price: number, size: number];

export function omdUpdate(code: number, ...entries: OmdEntry[]) {
  const encode = ([action, side, level, price, size]: OmdEntry) =>
    littleEndian(
      [8, size],
      [4, Math.round(price * 1000)],
      [4, 1],
      [2, side === 'bid' ? 0 : 1],
      [1, level],
      [5, ACTIONS[action]],
    );
  return omdMessage(53, littleEndian([7, code], [1, entries.length]), ...entries.map(encode));
}

/** Items are like `B1234` and `S1`. */
export function omdQueue(code: number, side: 'bid' | 'ask', ...items: string[]) {
  const start = littleEndian([4, code], [1, items.length], [2, side === 'bid' ? 1 : 2], [1, 'N'.charCodeAt(0)]);
  return omdMessage(
    54,
    start,
    ...items.map((item) => littleEndian([2, Number(item.slice(1))], [2, item.charCodeAt(0)])),
  );
}

export interface Mbp10 extends Book {
  instrument: number;
  publisher: number;
}

const NO_PRICE = 2n ** 63n - 1n;
const billionths = (level?: Level) => (level ? BigInt(Math.round(level[0] * 1e9)) : NO_PRICE);
const TEN = Array.from({ length: 10 }, (_, level) => level);

export function dbnRecord({ timeNs, bids, asks, instrument, publisher }: Mbp10) {
  const levels = TEN.map((at) =>
    littleEndian(
      [8, billionths(bids[at])],
      [8, billionths(asks[at])],
      [4, bids[at]?.[1] ?? 0],
      [4, asks[at]?.[1] ?? 0],
      [8, 0],
    ),
  );
  const start = littleEndian(
    [1, 92],
    [1, 10],
    [2, publisher],
    [4, instrument],
    [8, timeNs - 1000n],
    [16, 0],
    [16, timeNs],
  );
  return Buffer.concat([start, ...levels]);
}

const padded = (text: string, version: number) => Buffer.from(text.padEnd(version === 1 ? 22 : 71, '\0'));

/** What a live recording has in place of mappings. */
export function dbnAnnouncement(version: number, instrument: number, symbol: string) {
  const type = Buffer.alloc(version === 1 ? 0 : 1, 1);
  const body = Buffer.concat([
    type,
    padded('ALL_SYMBOLS', version),
    type,
    padded(symbol, version),
    Buffer.alloc(version === 1 ? 20 : 16),
  ]);
  return Buffer.concat([littleEndian([1, 4 + body.length / 4], [3, 22], [12, instrument]), body]);
}

export type Mapping = [asked: string, startDate: number, endDate: number, found: string];

export function dbnFile(version: number, mappings: Mapping[], records: Buffer[], { byInstrument = false } = {}) {
  const count = (value: number) => littleEndian([4, value]);
  const types = littleEndian([1, byInstrument ? 0 : 1], [1, byInstrument ? 1 : 0], [1, 0]);
  const metadata = Buffer.concat([
    Buffer.from('XNAS.ITCH'.padEnd(16, '\0')),
    littleEndian([2, 2], [version === 1 ? 32 : 24, 0]),
    types,
    version === 1 ? Buffer.alloc(47) : littleEndian([55, 71]),
    ...[count(0), count(mappings.length), ...mappings.map(([asked]) => padded(asked, version)), count(0), count(0)],
    count(mappings.length),
    ...mappings.flatMap(([asked, start, end, found]) => [
      padded(asked, version),
      ...[1, start, end].map(count),
      padded(found, version),
    ]),
  ]);
  const padding = Buffer.alloc(version < 3 ? 0 : -metadata.length & 7);
  return Buffer.concat([
    Buffer.from('DBN'),
    Buffer.of(version),
    count(metadata.length + padding.length),
    metadata,
    padding,
    ...records,
  ]);
}

export function isoTime(timeNs: bigint) {
  const fraction = String(timeNs % 1_000_000_000n).padStart(9, '0');
  return `${new Date(Number(timeNs / 1_000_000n)).toISOString().slice(0, 20)}${fraction}Z`;
}

/** `isPretty` is Databento's choice of decimal prices and ISO times. */
export function databentoRows(records: Mbp10[], { isPretty = true, symbol = '' } = {}) {
  const names = TEN.flatMap((at) =>
    ['px', 'sz', 'ct'].flatMap((value) => [`bid_${value}_0${at}`, `ask_${value}_0${at}`]),
  );
  const price = (level?: Level) => (isPretty ? (level?.[0].toFixed(9) ?? '') : billionths(level));
  const time = (timeNs: bigint) => (isPretty ? isoTime(timeNs) : timeNs);
  const header =
    'ts_recv ts_event rtype publisher_id instrument_id action side depth price size flags ts_in_delta sequence';
  return [
    [...header.split(' '), ...names, ...(symbol ? ['symbol'] : [])],
    ...records.map(({ timeNs, bids, asks, instrument, publisher }, sequence) => [
      ...[
        time(timeNs),
        time(timeNs - 1000n),
        10,
        publisher,
        instrument,
        'A',
        'B',
        0,
        price(bids[0]),
        1,
        130,
        100,
        sequence,
      ],
      ...TEN.flatMap((at) => [price(bids[at]), price(asks[at]), bids[at]?.[1] ?? 0, asks[at]?.[1] ?? 0, 1, 1]),
      ...(symbol ? [symbol] : []),
    ]),
  ].map((row) => row.map(String));
}
