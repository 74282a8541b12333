export const ACCOUNT_RESOLVERS = [] as const;
