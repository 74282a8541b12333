export const BACKUP_RESOLVERS = [] as const;
