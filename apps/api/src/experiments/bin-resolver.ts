export const BIN_RESOLVERS = [] as const;
