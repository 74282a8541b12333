import { graphql, type ResultOf, type VariablesOf } from '@/api/graphql';

export const ImportBooks = graphql(`
  mutation ImportBooks($input: ImportInput!) {
    importBooks(input: $input) {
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

export const ImportUpdated = graphql(`
  subscription ImportUpdated($id: ID!) {
    importUpdated(id: $id) {
      status
      progress
      ticksRead
      error
      errorCode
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
        tick
        tickSource
        zone
        zoneSource
        addedDays
        unchangedDays
        replacedDays
      }
    }
  }
`);

export type ImportSettings = Omit<VariablesOf<typeof ImportBooks>['input'], 'uploads'>;
export type Import = ResultOf<typeof ImportUpdated>['importUpdated'];
export type ImportedStock = Import['stocks'][number];
