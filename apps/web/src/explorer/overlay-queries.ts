import { graphql, type ResultOf } from '@/api/graphql';

const RunFields = graphql(`
  fragment OverlayRunFields on OverlayRun {
    id
    experimentName
    model
    horizon
    seed
    trainedOnSimulated
    firstDay
    lastDay
    coversDay
    readOtherTicks
  }
`);

const ScanFields = graphql(`
  fragment OverlayScanFields on OverlayScan {
    id
    experimentName
    createdAt
    coversDay
    precedesImport
    topDay
  }
`);

/** The chosen ones are asked for by id, since they may be older than all that are offered. */
export const OverlaysQuery = graphql(
  `
    query ExplorerOverlays($stock: String!, $date: String!, $run: ID!, $scan: ID!) {
      bookDay(stock: $stock, date: $date) {
        runs(limit: 200) {
          ...OverlayRunFields
        }
        chosenRun: runs(id: $run, limit: 1) {
          ...OverlayRunFields
        }
        scans(limit: 200) {
          ...OverlayScanFields
        }
        chosenScan: scans(id: $scan, limit: 1) {
          ...OverlayScanFields
        }
        alerts(scan: $scan) {
          id
          firstNs
          lastNs
          events
          score
          verdict
        }
      }
    }
  `,
  [RunFields, ScanFields],
);

export const PredictionsQuery = graphql(`
  query ExplorerPredictions(
    $stock: String!
    $date: String!
    $run: ID!
    $axis: DayAxis!
    $from: Float!
    $to: Float!
    $most: Int!
  ) {
    bookDay(stock: $stock, date: $date) {
      id
      predictions(run: $run, axis: $axis, from: $from, to: $to, most: $most) {
        axis
        width
        starts
        lastTicks
        samples
        confusions
        probabilities
        day {
          samples
          firstTick
          lastTick
          firstNs
          lastNs
        }
      }
    }
  }
`);

export type Overlays = NonNullable<ResultOf<typeof OverlaysQuery>['bookDay']>;
export type OverlayRun = ResultOf<typeof RunFields>;
export type AlertSpan = Overlays['alerts'][number];
export type Predictions = NonNullable<NonNullable<ResultOf<typeof PredictionsQuery>['bookDay']>['predictions']>;
