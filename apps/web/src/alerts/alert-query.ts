import { graphql, type ResultOf } from '@/api/graphql';
import { AlertFields } from './alert-fields';

/** The charts draw at most 1,000 events, so the first 1,000 orders are all that they can show. */
export const AlertQuery = graphql(
  `
    query Alert($id: ID!, $stock: String, $verdict: Standing) {
      alert(id: $id) {
        ...AlertFields
        scan {
          id
          simulated
          keptAlerts
          stocks {
            symbol
          }
        }
        previous(stock: $stock, verdict: $verdict) {
          id
        }
        next(stock: $stock, verdict: $verdict) {
          id
        }
        verdicts {
          decision
          comment
          author
          createdAt
        }
        evidence {
          scores
          flaggedStart
          flaggedEnd
          books {
            time
            bids {
              price
              size
            }
            asks {
              price
              size
            }
          }
          orderCount
          orders(limit: 1000) {
            orderId
            side
            price
            size
            executedSize
            addedAt
            addedTick
            ending
            endedTick
            lifetimeMs
          }
        }
      }
    }
  `,
  [AlertFields],
);

export type OpenedAlert = NonNullable<ResultOf<typeof AlertQuery>['alert']>;
export type Evidence = OpenedAlert['evidence'];
export type Order = NonNullable<Evidence['orders']>[number];
