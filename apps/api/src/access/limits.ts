import { ApolloArmor } from '@escape.tech/graphql-armor';
import { formatCount } from '@lobscope/market/wording';
import { GraphQLError, type DocumentNode, type GraphQLSchema, type ValidationContext } from 'graphql';
import { estimateCost } from './query-cost.js';

export const PARSE_OPTIONS = { maxTokens: 2000 };
export const MAX_COST = 2_000_000;

const REPORTING = {
  propagateOnRejection: false,
  onReject: [(context: ValidationContext | null, error: GraphQLError): void => context?.reportError(error)],
};

// Armor's plugins see only HTTP, so only its rules are used, made to report instead of throwing.
export const limitRules = new ApolloArmor({
  maxDepth: { n: 10, flattenFragments: true, ...REPORTING },
  maxAliases: { n: 30, ...REPORTING },
  maxDirectives: { n: 50, ...REPORTING },
  maxTokens: { enabled: false },
  // It knows nothing of lists or variables.
  costLimit: { enabled: false },
  blockFieldSuggestion: { enabled: false },
}).protect().validationRules;

/** Throws a GraphQLError if a valid document asks for too much. It is no rule, since validation sees no variables. */
export function checkCost(
  schema: GraphQLSchema,
  document: DocumentNode,
  variables: Readonly<Record<string, unknown>> | null | undefined,
): void {
  const cost = estimateCost(schema, document, variables ?? {});
  if (cost <= MAX_COST) return;
  const [asked, allowed] = [cost, MAX_COST].map(formatCount);
  throw new GraphQLError(
    `This query costs ${asked}, and the limit is ${allowed}. Give its lists a smaller limit, or nest fewer of them.`,
    { extensions: { code: 'TOO_LARGE', http: { status: 400 } } },
  );
}
