export const EXPLORER_RESOLVERS = [] as const;
