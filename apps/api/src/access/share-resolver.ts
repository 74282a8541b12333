export const SHARE_RESOLVERS = [] as const;
