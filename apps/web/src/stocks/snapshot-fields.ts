import { graphql } from '@/api/graphql';

export const SnapshotFields = graphql(`
  fragment SnapshotFields on Snapshot {
    time
    usable
    event {
      kind
      haltState
      side
      orderId
      price
      size
    }
    bids {
      level
      price
      size
    }
    asks {
      level
      price
      size
    }
  }
`);
