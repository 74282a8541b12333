import { graphql, type ResultOf, type VariablesOf } from '@/api/graphql';
import { FateFields } from '@/stocks/fates-table';

export const ImportBooks = graphql(`
  mutation ImportBooks($input: ImportInput!) {
    started: importBooks(input: $input) {
      id
    }
  }
`);

export const SimulateMarket = graphql(`
  mutation SimulateMarket($input: SimulationInput!) {
    started: simulateMarket(input: $input) {
      id
    }
  }
`);

export const CancelImport = graphql(`
  mutation CancelImport($id: ID!) {
    cancelImport(id: $id) {
      id
    }
  }
`);

export const ImportUpdated = graphql(
  `
    subscription ImportUpdated($id: ID!) {
      importUpdated(id: $id) {
        status
        progress
        ticksRead
        error
        errorCode
        fileNames
        reorderedTicks
        brokerNames
        sectors
        stocks {
          symbol
          sector
          simulated
          days
          firstDay
          lastDay
          ticks
          unusableTicks
          levels
          events
          feed
          queues
          queueDays
          brokers
          tick
          tickSource
          zone
          zoneSource
          addedDays
          unchangedDays
          replacedDays
          replacedDaysUsedBy {
            ...FateFields
          }
        }
      }
    }
  `,
  [FateFields],
);

export type ImportSettings = Omit<
  VariablesOf<typeof ImportBooks>['input'],
  'uploads' | 'queueUploads' | 'mapping' | 'keepUploads'
>;
export type MarketSettings = VariablesOf<typeof SimulateMarket>['input'];
export type Import = ResultOf<typeof ImportUpdated>['importUpdated'];
export type ColumnRole = NonNullable<ImportSettings['columns']>[number];
