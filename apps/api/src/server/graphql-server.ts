import { ApolloServer } from '@apollo/server';
import { unwrapResolverError } from '@apollo/server/errors';
import {
  ApolloServerPluginLandingPageDisabled,
  ApolloServerPluginSchemaReportingDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from '@apollo/server/plugin/disabled';
import { ApolloArmor } from '@escape.tech/graphql-armor';
import {
  GraphQLError,
  parse,
  specifiedRules,
  validate,
  type GraphQLFormattedError,
  type GraphQLSchema,
  type ValidationContext,
} from 'graphql';
import { useServer } from 'graphql-ws/use/ws';
import type { WebSocketServer } from 'ws';
import { toFailure } from '../errors.js';
import type { Context, Services } from './context.js';

export const MAX_REQUEST_BYTES = 2 ** 20;
const PARSE_OPTIONS = { maxTokens: 2000 };

const REPORTING = {
  propagateOnRejection: false,
  onReject: [(context: ValidationContext | null, error: GraphQLError): void => context?.reportError(error)],
};

// Armor's plugins see only HTTP, so only its rules are used, made to report instead of throwing.
const limitRules = new ApolloArmor({
  maxDepth: { n: 10, flattenFragments: true, ...REPORTING },
  maxAliases: { n: 30, ...REPORTING },
  maxDirectives: { n: 50, ...REPORTING },
  maxTokens: { enabled: false },
  costLimit: { enabled: false },
  blockFieldSuggestion: { enabled: false },
}).protect().validationRules;

/** GraphQL's own errors pass as they are. A resolver's get their stable code, or are hidden if unexpected. */
function formatError(formatted: GraphQLFormattedError, error: unknown): GraphQLFormattedError {
  const cause = unwrapResolverError(error);
  if (cause instanceof GraphQLError) return formatted;
  const { code, message } = toFailure(cause);
  return { message, path: formatted.path, extensions: { code } };
}

export async function startApollo(schema: GraphQLSchema): Promise<ApolloServer<Context>> {
  const apollo = new ApolloServer<Context>({
    schema,
    formatError,
    parseOptions: PARSE_OPTIONS,
    validationRules: limitRules,
    introspection: true,
    includeStacktraceInErrorResponses: false,
    stopOnTerminationSignals: false,
    plugins: [
      ApolloServerPluginLandingPageDisabled(),
      ApolloServerPluginUsageReportingDisabled(),
      ApolloServerPluginSchemaReportingDisabled(),
    ],
  });
  await apollo.start();
  return apollo;
}

export function serveSubscriptions(
  sockets: WebSocketServer,
  schema: GraphQLSchema,
  services: Services,
): AsyncDisposable {
  const format = (error: GraphQLError): GraphQLFormattedError => formatError(error.toJSON(), error);
  const server = useServer(
    {
      onConnect: async ({ connectionParams: given }) =>
        Boolean(await services.accounts.identify({ authorization: given?.authorization ?? given?.Authorization })),
      async onSubscribe({ connectionParams: given }, _id, { query, variables, operationName }) {
        const context = {
          ...services,
          viewer: await services.accounts.identify({ authorization: given?.authorization ?? given?.Authorization }),
        };
        try {
          const document = parse(query, PARSE_OPTIONS);
          const errors = validate(schema, document, [...specifiedRules, ...limitRules]);
          return errors.length > 0
            ? errors
            : { schema, document, operationName, variableValues: variables, contextValue: context };
        } catch (error) {
          if (error instanceof GraphQLError) return [error];
          throw error;
        }
      },
      onNext: (_connection, _id, _payload, _args, { data, errors }) => ({ data, errors: errors?.map(format) }),
      onError: (_connection, _id, _payload, errors) => errors.map(format),
    },
    sockets,
  );
  return { [Symbol.asyncDispose]: async () => server.dispose() };
}
