import {
  getOperationAST,
  GraphQLError,
  parse,
  specifiedRules,
  validate,
  type DocumentNode,
  type GraphQLFormattedError,
  type GraphQLSchema,
} from 'graphql';
import type { ConnectionInitMessage, Context as Connection, SubscribePayload } from 'graphql-ws';
import { useServer, type Extra } from 'graphql-ws/use/ws';
import type { WebSocketServer } from 'ws';
import { checkCost, limitRules, PARSE_OPTIONS } from '../access/limits.js';
import type { Credentials } from '../accounts/identities.js';
import { Refusal } from '../errors.js';
import type { Services } from './context.js';
import { formatFailure, withCode } from './graphql-errors.js';
import { SOCKET_LIMITS, SocketGuard } from './socket-guard.js';

/** GraphQL over a WebSocket, under the same rules and limits as over HTTP. */
export function serveSockets(sockets: WebSocketServer, schema: GraphQLSchema, services: Services): AsyncDisposable {
  const guard = new SocketGuard(services.accounts.identities);
  const server = useServer(
    {
      // Keeps an unexpected error's text out of the reason for closing.
      isProd: true,
      onConnect: (connection) => guard.admit(connection.extra.socket, credentialOf(connection)),
      async onSubscribe(connection, _id, payload) {
        try {
          if (Object.keys(connection.subscriptions).length > SOCKET_LIMITS.operations)
            throw new Refusal('TOO_MANY_REQUESTS', `A socket may have ${SOCKET_LIMITS.operations} operations at once.`);
          const viewer = await guard.check(connection.extra.socket);
          if (!viewer) throw new Refusal('UNAUTHENTICATED', 'This credential is no longer in force.');
          const document = readDocument(schema, payload);
          if (Array.isArray(document)) return document;
          const contextValue = { ...services, viewer, credential: credentialOf(connection) };
          const { operationName, variables } = payload;
          return { schema, document, operationName, variableValues: variables, contextValue };
        } catch (error) {
          return [error instanceof GraphQLError ? error : new GraphQLError('', { originalError: error as Error })];
        }
      },
      onNext: (_connection, _id, _payload, _args, { data, errors }) => ({ data, errors: errors?.map(formatError) }),
      onError: (_connection, _id, _payload, errors) => errors.map(formatError),
    },
    sockets,
  );
  return {
    async [Symbol.asyncDispose]() {
      guard[Symbol.dispose]();
      await server.dispose();
    },
  };
}

/** A browser cannot set a socket's headers, so a token may come in its first message. */
function credentialOf({
  connectionParams: given,
  extra,
}: Connection<ConnectionInitMessage['payload'], Extra>): Credentials {
  const { authorization, cookie, 'sec-fetch-site': site } = extra.request.headers;
  return {
    authorization: given?.authorization ?? given?.Authorization ?? authorization,
    cookie,
    'sec-fetch-site': site,
  };
}

function readDocument(schema: GraphQLSchema, payload: SubscribePayload): DocumentNode | GraphQLError[] {
  let document: DocumentNode;
  try {
    document = parse(payload.query, PARSE_OPTIONS);
  } catch (error) {
    if (error instanceof GraphQLError) return [withCode(error, 'GRAPHQL_PARSE_FAILED')];
    throw error;
  }
  const errors = validate(schema, document, [...specifiedRules, ...limitRules]);
  if (errors.length > 0) return errors.map((error) => withCode(error, 'GRAPHQL_VALIDATION_FAILED'));
  if (!getOperationAST(document, payload.operationName))
    return [withCode(new GraphQLError("Name one of the document's operations."), 'OPERATION_RESOLUTION_FAILURE')];
  checkCost(schema, document, payload.variables);
  return document;
}

/** An error that a subscription throws midway has no path, so its cause is what tells it from GraphQL's own. */
function formatError(error: GraphQLError): GraphQLFormattedError {
  const cause = error.originalError ?? error;
  if (!(cause instanceof GraphQLError)) return formatFailure(cause, error.path);
  return withCode(error, error.path ? 'INTERNAL_SERVER_ERROR' : 'BAD_USER_INPUT').toJSON();
}
