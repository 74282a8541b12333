/** @type {(name: string, from: string, to: string) => object} */
const forbid = (name, from, to) => ({ name, severity: 'error', from: { path: from }, to: { path: to } });

const DATABASE_OR_GRAPHQL = 'node_modules/(@prisma|@electric-sql|@apollo|pg|pg-boss|graphql|type-graphql)/';

// Imports point one way: apps/api to packages/ml to packages/market. The dashboard knows only the GraphQL schema.
export default {
  forbidden: [
    forbid('market-stands-alone', '^packages/market', `^(apps|packages/ml)|@tensorflow|${DATABASE_OR_GRAPHQL}`),
    forbid('ml-uses-only-market', '^packages/ml', `^apps|${DATABASE_OR_GRAPHQL}`),
    forbid('api-ignores-the-dashboard', '^apps/api', '^apps/web'),
    forbid('dashboard-knows-only-the-schema', '^apps/web', '^(apps/api|packages)'),
    // A package that is not a declared dependency does not resolve, and would slip past the rules above.
    { name: 'imports-resolve', severity: 'error', from: {}, to: { couldNotResolve: true } },
    {
      name: 'no-cycles',
      severity: 'error',
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: ['type-only', 'dynamic-import'] } },
    },
  ],
  options: {
    doNotFollow: { path: 'node_modules|/generated/' },
    exclude: { path: '^(apps|packages)/[^/]+/(dist|out|\\.next|next-env\\.d\\.ts)' },
    // For the dashboard's "@/" imports.
    tsConfig: { fileName: `${import.meta.dirname}/apps/web/tsconfig.json` },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['source', 'import', 'node', 'types', 'default'],
    },
  },
};
