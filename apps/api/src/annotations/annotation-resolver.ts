export const ANNOTATION_RESOLVERS = [] as const;
