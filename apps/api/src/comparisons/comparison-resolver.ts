export const COMPARISON_RESOLVERS = [] as const;
