import { csvFormatRows, tsvFormatRows } from 'd3-dsv';
import { STOCKS } from './fi-2010/benchmark.js';
import { fi2010 } from './fi-2010/formats.js';
import { fi2010Sample, fi2010Samples } from './fi-2010/sample.fixture.js';
import { levelColumnNames } from './level-columns.js';
import type { Stored } from './stored.fixture.js';
import {
  databentoRows,
  dbnFile,
  dbnRecord,
  isoTime,
  omdMessage,
  omdPacket,
  omdQueue,
  omdUpdate,
  type Book,
  type Level,
} from './vendors/vendor-files.fixture.js';

export interface SampleFile {
  name: string;
  content: Buffer;
  /** Where it is a table of text. */
  rows?: string[][];
  isText?: boolean;
}

export interface FormatSample {
  /** Tells samples of one format apart. */
  label: string;
  /** The format's title. */
  format: string;
  file: SampleFile;
  /** What must be imported with it. */
  companions: SampleFile[];
  expected: Partial<Stored>;
}

const text = (name: string, content: string): SampleFile => ({ name, content: Buffer.from(content), isText: true });
const table = (name: string, cells: unknown[][]): SampleFile => {
  const rows = cells.map((row) => row.map(String));
  return { ...text(name, `${csvFormatRows(rows)}\n`), rows };
};
const lines = (name: string, messages: unknown[]) =>
  // Times go in as whole numbers, which JSON.stringify cannot write.
  text(name, messages.map((each) => JSON.stringify(each).replace(/"(\d{19})"/, '$1') + '\n').join(''));

/** 10:00 in Hong Kong on 2024-01-31, and the evening before in New York. */
const START_NS = BigInt(Date.parse('2024-01-31T02:00Z')) * 1_000_000n;
const BIDS: Level[][] = [
  [[271.2, 800], [271, 2500]],
  [[271.2, 900], [271, 2500]],
  [[271, 2500]],
]; // prettier-ignore
const ASKS: Level[] = [[271.4, 1200], [271.6, 3000]]; // prettier-ignore
const booksEvery = (stepNs: bigint): Book[] =>
  BIDS.map((bids, at) => ({ timeNs: START_NS + BigInt(at + 1) * stepNs, bids, asks: ASKS }));
export const BOOKS = booksEvery(1_000_000_001n);
const [MICRO_BOOKS, MILLI_BOOKS] = [booksEvery(1_000_001_000n), booksEvery(1_001_000_000n)];
const LAST_NS = BOOKS[2].timeNs;
const QUEUES = ['bid 1:1234 1:18 2:1234', 'ask 1:5336'];
const BROKER_NAMES = { 18: 'One Securities (HK) Limited', 26: 'One Securities (HK) Limited', 5336: '乙證券有限公司' };

const hongKongTime = (timeNs: bigint) =>
  isoTime(timeNs + 8n * 3600n * 10n ** 9n)
    .slice(0, 23)
    .replace('T', ' ');
const levelCells = ({ asks, bids }: Book, empty: unknown[] = ['', '']) =>
  [0, 1].flatMap((at) => [...(asks[at] ?? empty), ...(bids[at] ?? empty)]);
const sidesOf = ({ bids, asks }: Book) => Object.entries({ bid: bids, ask: asks });

const wide = table('wide.csv', [
  ['symbol', 'time', ...levelColumnNames(2)],
  ...BOOKS.map((book) => ['700.HK', isoTime(book.timeNs), ...levelCells(book)]),
]);

const lobsterBooks = BOOKS.map((book, at) => ({ ...book, timeNs: START_NS + BigInt(13 * 3600 + at) * 10n ** 9n }));
const lobsterName = (kind: string) => `ABC_2024-01-31_34200000_57600000_${kind}_2.csv`;
const inTenThousandths = (levels: Level[]) => levels.map(([price, size]): Level => [Math.round(price * 1e4), size]);
const lobsterOrderbook = table(
  lobsterName('orderbook'),
  BOOKS.map((book) =>
    levelCells({ ...book, bids: inTenThousandths(book.bids), asks: inTenThousandths(book.asks) }, [-9999999999, 0]),
  ),
);
const lobsterMessages = table(lobsterName('message'), [
  ['36000.0', 1, 11, 800, 2712000, 1],
  ['36001.0', 1, 12, 100, 2712000, 1],
  ['36002.0', 4, 11, 900, 2712000, 1],
]);

const tardisStart = ({ timeNs }: Book) => ['deribit', 'ABC-PERPETUAL', timeNs / 1000n - 250n, timeNs / 1000n];
const TARDIS_START = ['exchange', 'symbol', 'timestamp', 'local_timestamp'];
const mbp10 = BOOKS.map((book) => ({ ...book, publisher: 2, instrument: 38 }));

const futuBook = ({ timeNs, bids, asks }: Book) => ({
  code: 'HK.00700',
  svr_recv_time_bid: hongKongTime(timeNs),
  svr_recv_time_ask: hongKongTime(MILLI_BOOKS[0].timeNs),
  Bid: bids.map((level) => [...level, 1, {}]),
  Ask: asks.map((level) => [...level, 1, {}]),
});
const futuEntry = (side: string, broker: number, position: number) => ({
  code: 'HK.00700',
  [`${side}_broker_id`]: broker,
  [`${side}_broker_name`]: "O'Neil (HK)",
  [`${side}_broker_pos`]: position,
  order_id: 'N/A',
});
const futuQueues = {
  code: 'HK.00700',
  bid_frame_table: [futuEntry('bid', 1234, 1), futuEntry('bid', 18, 1), futuEntry('bid', 1234, 2)],
  ask_frame_table: [futuEntry('ask', 5336, 1)],
};
const asTuples = (levels: Level[]) =>
  `[${levels.map(([price, size]) => `(${price}, ${size}, 1, {7001: ${size}})`).join(', ')}]`;

const longPortLevels = (levels: Level[]) =>
  [0, 1].map((at) => ({ position: at + 1, price: levels[at]?.[0].toFixed(3) ?? '', volume: levels[at]?.[1] ?? 0 }));
const longPortDepth = ({ asks, bids }: Book) => ({
  symbol: '700.HK',
  asks: longPortLevels(asks),
  bids: longPortLevels(bids),
});
const longPortBrokers = {
  symbol: '700.HK',
  ask_brokers: [{ position: 1, broker_ids: [5336] }],
  bid_brokers: [[1234, 18], [1234]].map((broker_ids, at) => ({ position: at + 1, broker_ids })),
};

const participantRows = [
  ['Participant ID', 'Broker No.', 'Participant Name', 'Participant Name in Chinese', 'Trading Status', 'Address 1'],
  ['01001', '18, 26', BROKER_NAMES[18], '甲證券(香港)有限公司', 'Trading', '1/F, First Road'],
  ['01001', '18, 26', BROKER_NAMES[18], '甲證券(香港)有限公司', 'Trading', '2/F, Second Road'],
  ['01002', '5336', '', BROKER_NAMES[5336], 'Trading', ''],
  ['01003', '', 'Three Limited', '', 'Non-Trading', ''],
  [''],
  ['HKSCC Participantship'],
  ['DCP – Direct Clearing Participant'],
];

const fi2010Books = fi2010Samples([8], 4).map(({ book }, at): Book => {
  const levelsFrom = (first: number) =>
    Array.from({ length: 10 }, (_, level): Level => [book[4 * level + first] / 100, book[4 * level + first + 1]]);
  const timeNs = BigInt(Date.parse('2010-06-10T00:00+03:00') + (at % 4) * 1000) * 1_000_000n;
  return { timeNs, asks: levelsFrom(0), bids: levelsFrom(2) };
});

function sample(
  format: string,
  file: SampleFile,
  expected: Partial<Stored>,
  ...companions: SampleFile[]
): FormatSample {
  return { label: `${format}: ${file.name}`, format, file, companions, expected };
}

const HONG_KONG = ['00700.HK Asia/Hong_Kong'];
const NEW_YORK = ['ABC America/New_York'];
const LOBSTER = {
  stocks: NEW_YORK,
  books: lobsterBooks,
  events: lobsterMessages.rows?.map((row) => row.slice(1).join()),
};
const TARDIS = { stocks: ['ABC-PERPETUAL UTC'], books: MICRO_BOOKS };
const BOTH = { stocks: HONG_KONG, books: BOOKS, queues: QUEUES };

/** A small generated file of every format, and what it holds. */
export const SAMPLES: FormatSample[] = [
  sample(
    'Books exported from lobscope',
    table('books.csv', [
      ['symbol', 'time', 'zone', 'source', 'levels', ...levelColumnNames(2)],
      ...BOOKS.map((book) => ['ABC', isoTime(book.timeNs), 'America/New_York', 'measured', 2, ...levelCells(book)]),
    ]),
    { stocks: NEW_YORK, books: BOOKS },
  ),
  sample(
    'Broker queues exported from lobscope',
    table('queues.csv', [
      ['symbol', 'time', 'zone', 'source', 'side', 'slot', 'position', 'broker_id'],
      ...QUEUES.flatMap((queue) => {
        const [side, ...entries] = queue.split(' ');
        const start = ['00700.HK', isoTime(LAST_NS), 'Asia/Hong_Kong', 'measured', side];
        return entries.map((entry, at) => [...start, at + 1, ...entry.split(':')]);
      }),
    ]),
    BOTH,
    wide,
  ),
  sample('Books, one snapshot a row', wide, { stocks: HONG_KONG, books: BOOKS }),
  sample(
    'Broker queues, one entry a row',
    table('queues.csv', [
      ['symbol', 'time', 'side', 'position', 'broker_id'],
      ...QUEUES.flatMap((queue) => {
        const [side, ...entries] = queue.split(' ');
        return entries.map((entry) => ['700.HK', isoTime(LAST_NS), side, ...entry.split(':')]);
      }),
    ]),
    BOTH,
    wide,
  ),
  sample(
    'Books, one level a row',
    table('levels.csv', [
      ['symbol', 'time', 'level', 'ask_price', 'ask_size', 'bid_price', 'bid_size'],
      ...BOOKS.flatMap((book) =>
        [0, 1].map((at) => ['700.HK', isoTime(book.timeNs), at + 1, ...levelCells(book).slice(4 * at, 4 * at + 4)]),
      ),
    ]),
    { stocks: HONG_KONG, books: BOOKS },
  ),
  sample(
    'Books, one level of one side a row',
    table('sides.csv', [
      ['symbol', 'time', 'side', 'level', 'price', 'size'],
      ...BOOKS.flatMap((book) =>
        sidesOf(book).flatMap(([side, levels]) =>
          levels.map((level, at) => ['700.HK', isoTime(book.timeNs), side, at + 1, ...level]),
        ),
      ),
    ]),
    { stocks: HONG_KONG, books: BOOKS },
  ),
  sample(fi2010.title, text(fi2010Sample().name, fi2010Sample().text), {
    stocks: STOCKS.map(({ symbol }) => `${symbol} Europe/Helsinki`),
    books: fi2010Books,
  }),
  sample('LOBSTER books', lobsterOrderbook, LOBSTER, lobsterMessages),
  sample('LOBSTER messages', lobsterMessages, LOBSTER, lobsterOrderbook),
  sample(
    'Tardis snapshots',
    table('book_snapshot.csv', [
      [
        ...TARDIS_START,
        ...[0, 1].flatMap((at) =>
          ['asks', 'bids'].flatMap((side) => [`${side}[${at}].price`, `${side}[${at}].amount`]),
        ),
      ],
      ...MICRO_BOOKS.map((book) => [...tardisStart(book), ...levelCells(book)]),
    ]),
    TARDIS,
  ),
  sample(
    'Tardis increments',
    table('incremental_book_L2.csv', [
      [...TARDIS_START, 'is_snapshot', 'side', 'price', 'amount'],
      ...sidesOf(BOOKS[0]).flatMap(([side, levels]) =>
        levels.map((level) => [...tardisStart(MICRO_BOOKS[0]), true, side, ...level]),
      ),
      [...tardisStart(MICRO_BOOKS[1]), false, 'bid', 271.2, 900],
      [...tardisStart(MICRO_BOOKS[2]), false, 'bid', 271.2, 0],
    ]),
    TARDIS,
  ),
  sample('Databento MBP-10', table('pretty.csv', databentoRows(mbp10, { symbol: 'ABC' })), {
    stocks: NEW_YORK,
    books: BOOKS,
  }),
  sample('Databento MBP-10', table('abc.csv', databentoRows(mbp10, { isPretty: false })), {
    stocks: NEW_YORK,
    books: BOOKS,
  }),
  sample(
    'Databento MBP-10 (DBN)',
    { name: 'xnas-itch.mbp-10.dbn', content: dbnFile(3, [['ABC', 20240131, 20240201, '38']], mbp10.map(dbnRecord)) },
    { stocks: NEW_YORK, books: BOOKS },
  ),
  sample(
    'HKEX OMD-C',
    {
      name: 'omd-c.bin',
      content: Buffer.concat([
        omdPacket(0, START_NS),
        omdPacket(
          1,
          BOOKS[0].timeNs,
          omdUpdate(
            700,
            ['new', 'bid', 1, 271, 2500],
            ['new', 'bid', 1, 271.2, 800],
            ['new', 'ask', 1, 271.4, 1200],
            ['new', 'ask', 2, 271.6, 3000],
          ),
          omdMessage(40, Buffer.alloc(8)),
        ),
        omdPacket(3, BOOKS[1].timeNs, omdUpdate(700, ['change', 'bid', 1, 271.2, 900])),
        omdPacket(4, LAST_NS, omdUpdate(700, ['delete', 'bid', 1, 271.2, 900])),
        omdPacket(
          1,
          LAST_NS,
          omdQueue(700, 'bid', 'B1234', 'B18', 'S1', 'S0', 'S2', 'B1234'),
          omdQueue(700, 'ask', 'B5336'),
        ),
      ]),
    },
    BOTH,
  ),
  sample(
    'Futu (JSON lines)',
    lines('futu.jsonl', [
      ...BOOKS.map((book) => ({ time: String(book.timeNs), ...futuBook(book) })),
      { time: String(LAST_NS), ...futuQueues },
    ]),
    BOTH,
  ),
  sample(
    'Futu (table)',
    table('futu.csv', [
      ['code', 'svr_recv_time_bid', 'svr_recv_time_ask', 'Bid', 'Ask'],
      ...MILLI_BOOKS.map((book) => [
        ...Object.values(futuBook(book)).slice(0, 3),
        asTuples(book.bids),
        asTuples(book.asks),
      ]),
    ]),
    { stocks: HONG_KONG, books: MILLI_BOOKS },
  ),
  sample(
    'LongPort (JSON lines)',
    lines('longport.jsonl', [
      ...BOOKS.map((book) => ({ recv_ts: String(book.timeNs), data: longPortDepth(book) })),
      { recv_ts: String(LAST_NS), data: longPortBrokers },
    ]),
    BOTH,
  ),
  sample(
    'LongPort (table)',
    table('longport.csv', [
      ['fetched_at', 'payload'],
      ...BOOKS.map((book) => [isoTime(book.timeNs), JSON.stringify(longPortDepth(book))]),
      [isoTime(LAST_NS), JSON.stringify(longPortBrokers)],
    ]),
    BOTH,
  ),
  sample(
    'LongPort participant list',
    lines('participants.json', [
      {
        participant_broker_numbers: [
          { broker_ids: [18, 26], participant_name_cn: '甲证券', participant_name_en: BROKER_NAMES[18] },
          { broker_ids: [5336], participant_name_en: '', participant_name_hk: BROKER_NAMES[5336] },
        ],
      },
    ]),
    { lists: BROKER_NAMES },
  ),
  sample(
    'HKEX participant list',
    {
      name: 'participants.CSV',
      content: Buffer.from(`\uFEFF${tsvFormatRows(participantRows)}\n`, 'utf16le'),
      rows: participantRows,
    },
    { lists: BROKER_NAMES },
  ),
  sample('List of brokers', table('brokers.csv', [['broker_id', 'name'], ...Object.entries(BROKER_NAMES)]), {
    lists: BROKER_NAMES,
  }),
  sample(
    'List of sectors',
    table('sectors.csv', [
      ['symbol', 'sector'],
      ['0005.HK', 'Banks'],
    ]),
    { lists: { '00005.HK': 'Banks' } },
  ),
];
