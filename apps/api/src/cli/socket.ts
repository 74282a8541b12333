import { createClient, type Client as SocketClient } from 'graphql-ws/client';
import { WebSocket } from 'ws';
import { CommandError, Outage } from './command-error.js';

export const CLOSE_FORBIDDEN = 4403;
const PING_INTERVAL_MS = 10_000;
const SILENCE_MS = 30_000;

export interface Socket {
  readonly graphql: SocketClient;
  isOpen(): boolean;
}

/** Unlike Node's own, it can be ended where a network has gone silent, and would never close it. */
class WatchedWebSocket extends WebSocket {
  constructor(url: string, protocol: string) {
    super(url, protocol, { handshakeTimeout: SILENCE_MS });
    let unansweredPings = 0;
    const timer = setInterval(() => {
      if (this.readyState === this.CONNECTING) return;
      if (unansweredPings++ * PING_INTERVAL_MS >= SILENCE_MS) this.terminate();
      else this.ping();
    }, PING_INTERVAL_MS).unref();
    for (const event of ['pong', 'message']) this.on(event, () => (unansweredPings = 0));
    this.on('close', () => clearInterval(timer));
  }
}

export function openSocket(url: string, authorization: string): Promise<Socket> {
  let isOpen = true;
  return new Promise((resolve, reject) => {
    const graphql: SocketClient = createClient({
      url: `${url.replace(/^http/, 'ws')}/graphql`,
      webSocketImpl: WatchedWebSocket,
      connectionParams: { authorization },
      lazy: false,
      retryAttempts: 0,
      connectionAckWaitTimeout: SILENCE_MS,
      on: { connected: () => resolve({ graphql, isOpen: () => isOpen }), closed: () => void (isOpen = false) },
      onNonLazyError(event) {
        const isRefused = (event as { code?: number }).code === CLOSE_FORBIDDEN;
        reject(
          isRefused
            ? new CommandError(`The server at ${url} refused the token.`)
            : new Outage(`No lobscope server answers at ${url}.`),
        );
      },
    });
  });
}
