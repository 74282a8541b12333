import { graphql, type ResultOf } from '@/api/graphql';
import { SnapshotFields } from '@/stocks/snapshot-fields';

export const OpeningQuery = graphql(`
  query ExplorerDay($stock: String!, $date: String, $time: String, $run: ID, $scan: ID, $hasTime: Boolean!) {
    stock(symbol: $stock) {
      symbol
      zone
      tick
      simulated
      informedBrokers
      tradingDays {
        date
        queues
      }
    }
    bookDay(stock: $stock, date: $date, time: $time, run: $run, scan: $scan) {
      id
      stock
      date
      start
      ticks
      levels
      firstNs
      lastNs
      moment: tick @include(if: $hasTime) {
        number
        timeNs
      }
    }
  }
`);

const MidFields = graphql(`
  fragment MidFields on BookColumns {
    width
    starts
    ends
    lows
    highs
    mids
  }
`);

export const PictureQuery = graphql(
  `
    query ExplorerPicture($stock: String!, $date: String!, $axis: DayAxis!, $from: Float!, $to: Float!) {
      bookDay(stock: $stock, date: $date) {
        id
        columns(axis: $axis, from: $from, to: $to) {
          ...MidFields
          axis
          from
          to
          firstTicks
          lastTicks
          firstNs
          lastNs
          unusableTicks
          bidPrices
          bidSizes
          askPrices
          askSizes
        }
      }
    }
  `,
  [MidFields],
);

export const OverviewQuery = graphql(
  `
    query ExplorerOverview($stock: String!, $date: String!, $axis: DayAxis!) {
      bookDay(stock: $stock, date: $date) {
        columns(axis: $axis, most: 600) {
          ...MidFields
          axis
        }
      }
    }
  `,
  [MidFields],
);

export const CursorQuery = graphql(
  `
    query ExplorerCursor($stock: String!, $date: String!, $number: Int!) {
      bookDay(stock: $stock, date: $date) {
        tick(number: $number) {
          number
          timeNs
          snapshot {
            ...SnapshotFields
          }
        }
      }
    }
  `,
  [SnapshotFields],
);

type Opening = ResultOf<typeof OpeningQuery>;
export type Stock = NonNullable<Opening['stock']>;
export type Day = NonNullable<Opening['bookDay']>;
export type Mids = ResultOf<typeof MidFields>;
export type Picture = NonNullable<ResultOf<typeof PictureQuery>['bookDay']>['columns'];
export type Cursor = NonNullable<ResultOf<typeof CursorQuery>['bookDay']>['tick'];
