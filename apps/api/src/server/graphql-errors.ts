import { GraphQLError, type GraphQLFormattedError } from 'graphql';
import { toFailure } from '../errors.js';

/** A resolver's error, as users may see it: with its stable code, or hidden if it was not expected. */
export function formatFailure(cause: unknown, path?: GraphQLFormattedError['path']): GraphQLFormattedError {
  const { code, message } = toFailure(cause);
  return { message, path, extensions: { code } };
}

/** Gives one of GraphQL's own errors the code that Apollo gives it over HTTP. */
export function withCode(error: GraphQLError, code: string): GraphQLError {
  const { message, nodes, source, positions, path, extensions } = error;
  return new GraphQLError(message, { nodes, source, positions, path, extensions: { code: extensions.code ?? code } });
}
