import { graphql, type ResultOf } from '@/api/graphql';
import { EstimateFields } from '@/report/estimate-fields';

export const TradedRunQuery = graphql(`
  query TradedRun($id: ID!) {
    run(id: $id) {
      id
      stock
      model
      horizon
      seed
      simulated
      cutShort
      experiment {
        id
      }
    }
  }
`);

export const TradableRunsQuery = graphql(`
  query TradableRuns($experimentId: ID!, $limit: Int) {
    searchRuns(filter: { experimentIds: [$experimentId], study: "price", statuses: [finished] }, limit: $limit) {
      runs {
        id
        stock
        model
        horizon
        seed
      }
    }
  }
`);

const TotalsFields = graphql(`
  fragment TotalsFields on TradeTotals {
    trades
    winningTrades
    gross
    spread
    fees
    duty
    net
    turnover
    drawdown
    costBps
    breakEvenBps
    breakEvenFeeBps
  }
`);

const TradingFields = graphql(
  `
    fragment TradingFields on TradingResult {
      threshold
      thresholdSource
      totals {
        ...TotalsFields
      }
      profit {
        ...EstimateFields
      }
      curve {
        positions
        gross
        net
      }
      days {
        date
        totals {
          ...TotalsFields
        }
      }
      trials {
        threshold
        totals {
          ...TotalsFields
        }
      }
    }
  `,
  [TotalsFields, EstimateFields],
);

export const BacktestQuery = graphql(
  `
    query Backtest($runId: ID!, $settings: BacktestInput) {
      backtest(runId: $runId, settings: $settings) {
        simulated
        summary
        notes {
          isWarning
          title
          text
        }
        defaults {
          orderSize
          latencyMs
          holdTicks
          feeBps
          minimumFee
          dutyBps
          dutyOn
          threshold
        }
        model {
          ...TradingFields
        }
        momentum {
          ...TradingFields
        }
        lead {
          ...EstimateFields
        }
      }
    }
  `,
  [TradingFields, EstimateFields],
);

export type Backtest = NonNullable<ResultOf<typeof BacktestQuery>['backtest']>;
export type TradedRun = NonNullable<ResultOf<typeof TradedRunQuery>['run']>;
export type Totals = ResultOf<typeof TotalsFields>;
export type Trading = ResultOf<typeof TradingFields>;

/** The model or the momentum rule. */
export interface Trader extends Trading {
  readonly title: string;
  readonly colour: string;
  readonly line: 'solid' | 'dashed';
}
