import { ApolloServer, type ApolloServerPlugin } from '@apollo/server';
import { unwrapResolverError } from '@apollo/server/errors';
import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginLandingPageDisabled,
  ApolloServerPluginSchemaReportingDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from '@apollo/server/plugin/disabled';
import { GraphQLError, type GraphQLFormattedError, type GraphQLSchema } from 'graphql';
import { checkCost, limitRules, PARSE_OPTIONS } from '../access/limits.js';
import { rightsOf } from '../accounts/viewer.js';
import { HTTP_STATUS, type ErrorCode } from '../errors.js';
import { log } from '../log.js';
import type { Context } from './context.js';
import { formatFailure } from './graphql-errors.js';

export const MAX_REQUEST_BYTES = 2 ** 20;

const refusal = (code: ErrorCode, message: string): GraphQLError =>
  new GraphQLError(message, { extensions: { code, http: { status: HTTP_STATUS[code] } } });

/** A request is admitted by its headers, and its body may come at any time after them. */
const stillAdmitted: ApolloServerPlugin<Context> = {
  requestDidStart: () =>
    Promise.resolve({
      async didResolveOperation({ contextValue: { accounts, credential, viewer } }) {
        const viewerByNow = await accounts.identify(credential);
        if (!viewerByNow) throw refusal('UNAUTHENTICATED', 'This credential is no longer in force.');
        if (rightsOf(viewerByNow) !== rightsOf(viewer)) throw refusal('CONFLICT', 'Your role has changed. Ask again.');
      },
    }),
};

const costLimit: ApolloServerPlugin<Context> = {
  requestDidStart: () =>
    Promise.resolve({
      didResolveOperation: ({ schema, document, request }) =>
        Promise.resolve(checkCost(schema, document, request.variables)),
    }),
};

/** Stands in for Apollo's cache control, which sends the same header but slows every field to work it out. */
const noStore: ApolloServerPlugin<Context> = {
  requestDidStart: () =>
    Promise.resolve({
      willSendResponse: ({ response }) => Promise.resolve(void response.http.headers.set('cache-control', 'no-store')),
    }),
};

function formatError(formatted: GraphQLFormattedError, error: unknown): GraphQLFormattedError {
  const cause = unwrapResolverError(error);
  return cause instanceof GraphQLError ? formatted : formatFailure(cause, formatted.path);
}

export async function startApollo(schema: GraphQLSchema): Promise<ApolloServer<Context>> {
  const apollo = new ApolloServer<Context>({
    schema,
    formatError,
    logger: log,
    parseOptions: PARSE_OPTIONS,
    validationRules: limitRules,
    introspection: true,
    includeStacktraceInErrorResponses: false,
    stopOnTerminationSignals: false,
    // Its cache would hold whatever any client sent.
    persistedQueries: false,
    plugins: [
      stillAdmitted,
      costLimit,
      noStore,
      ApolloServerPluginCacheControlDisabled(),
      ApolloServerPluginLandingPageDisabled(),
      ApolloServerPluginUsageReportingDisabled(),
      ApolloServerPluginSchemaReportingDisabled(),
    ],
  });
  await apollo.start();
  return apollo;
}
