import { graphql } from '@/api/graphql';

export const EstimateFields = graphql(`
  fragment EstimateFields on Estimate {
    value
    low
    high
  }
`);
