import { createClient as createSocket, type Client as Socket } from 'graphql-ws';
import { Client, fetchExchange, mapExchange, subscriptionExchange } from 'urql';
import { rejectToken } from '@/session/token';
import { setConnectionLost } from './connection';

const CLOSED_NORMALLY = 1000;
const CLOSED_FORBIDDEN = 4403;
const PING_EVERY_MS = 10_000;
const PONG_WITHIN_MS = 10_000;
const LONGEST_RETRY_MS = 4000;

function openSocket(token: string): Socket {
  let pongTimer: number | undefined;
  const socket = createSocket({
    url: `${location.origin.replace(/^http/, 'ws')}/graphql`,
    connectionParams: { authorization: `Bearer ${token}` },
    retryAttempts: Infinity,
    shouldRetry: () => true,
    retryWait: (retries) => new Promise((done) => setTimeout(done, Math.min(500 * 2 ** retries, LONGEST_RETRY_MS))),
    keepAlive: PING_EVERY_MS,
    on: {
      // After sleep or a change of network, a dead socket can look open for minutes.
      ping(received) {
        if (!received) pongTimer = window.setTimeout(() => socket.terminate(), PONG_WITHIN_MS);
      },
      pong: () => clearTimeout(pongTimer),
      connected: () => setConnectionLost(false),
      closed(event) {
        clearTimeout(pongTimer);
        const { code } = event as CloseEvent;
        if (code === CLOSED_FORBIDDEN) rejectToken(token);
        else if (code !== CLOSED_NORMALLY) setConnectionLost(true);
      },
    },
  });
  return socket;
}

/** It has no cache: scripts and colleagues change the data too, so each page asks afresh. */
export function createClient(token: string): Client {
  const socket = openSocket(token);
  return new Client({
    url: '/graphql',
    // Apollo refuses GET as a possible forged request.
    preferGetMethod: false,
    fetchOptions: { headers: { authorization: `Bearer ${token}` } },
    exchanges: [
      mapExchange({
        onResult({ error, operation }) {
          if (error?.graphQLErrors.some(({ extensions }) => extensions.code === 'UNAUTHENTICATED')) rejectToken(token);
          if (operation.kind === 'query') setConnectionLost(Boolean(error?.networkError));
        },
      }),
      subscriptionExchange({
        forwardSubscription: (request) => ({
          subscribe: (sink) => ({ unsubscribe: socket.subscribe({ ...request, query: request.query ?? '' }, sink) }),
        }),
      }),
      fetchExchange,
    ],
  });
}
