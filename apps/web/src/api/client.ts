import { createClient as createSocket, type Client as Socket } from 'graphql-ws';
import { Client, fetchExchange, mapExchange, subscriptionExchange } from 'urql';
import { refreshSession } from '@/session/session';
import { RETRY_MS, setConnectionLost } from './connection';
import { errorCodes, isDenial, isOutage } from './errors';

const CLOSED_NORMALLY = 1000;
const CLOSED_FORBIDDEN = 4403;
const CLOSED_ROLE_CHANGED = 4205;
const PING_EVERY_MS = 10_000;
const PONG_WITHIN_MS = 10_000;
const LONGEST_RETRY_MS = 4000;

function openSocket(headers: Record<string, string>, onRefused: () => void, onLost: () => void): Socket {
  let pongTimer: number | undefined;
  const socket = createSocket({
    url: `${location.origin.replace(/^http/, 'ws')}/graphql`,
    connectionParams: headers,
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
      connected: () => setConnectionLost('socket', false),
      closed(event) {
        clearTimeout(pongTimer);
        const { code } = event as CloseEvent;
        if (code === CLOSED_FORBIDDEN || code === CLOSED_ROLE_CHANGED) onRefused();
        else if (code !== CLOSED_NORMALLY) onLost();
      },
    },
  });
  return socket;
}

/**
 * Uses the session's cookie, or in its place a share link's token. It has no cache: scripts and colleagues change the
 * data too, so each page asks afresh.
 */
export function createClient(shareToken?: string): Client {
  const isGuest = shareToken !== undefined;
  // With no token at all the server would fall back on the cookie.
  const headers: Record<string, string> = isGuest ? { authorization: `Bearer ${shareToken || 'none'}` } : {};
  const onRefused = (): void => {
    if (isGuest) Promise.resolve(socket.dispose()).catch(() => undefined);
    else void refreshSession();
  };
  // With nothing to follow the socket stops trying, so it is not missed.
  let subscriptions = 0;
  const socket = openSocket(headers, onRefused, () => setConnectionLost('socket', subscriptions > 0));
  let probeTimer: number | undefined;
  const client: Client = new Client({
    url: '/graphql',
    // Apollo refuses GET as a possible forged request.
    preferGetMethod: false,
    fetchOptions: { headers },
    exchanges: [
      mapExchange({
        onResult({ error, operation }) {
          if (!isGuest && isDenial(errorCodes(error))) onRefused();
          if (operation.kind !== 'query') return;
          setConnectionLost('requests', isOutage(error));
          // Whatever asked may not ask again, and the page would then say for ever that it is reconnecting.
          clearTimeout(probeTimer);
          if (isOutage(error)) probeTimer = window.setTimeout(probe, 2 * RETRY_MS);
        },
      }),
      subscriptionExchange({
        forwardSubscription: (request) => ({
          subscribe(sink) {
            const stop = socket.subscribe({ ...request, query: request.query ?? '' }, sink);
            subscriptions++;
            return {
              unsubscribe() {
                stop();
                if (--subscriptions === 0) setConnectionLost('socket', false);
              },
            };
          },
        }),
      }),
      fetchExchange,
    ],
  });
  const probe = (): void => void client.query('query Probe { __typename }', {}).toPromise();
  return client;
}
