export const WORKER_RESOLVERS = [] as const;
