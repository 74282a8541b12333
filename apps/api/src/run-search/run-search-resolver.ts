export const RUN_SEARCH_RESOLVERS = [] as const;
