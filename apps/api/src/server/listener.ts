import { once } from 'node:events';
import { createServer, STATUS_CODES, type Server } from 'node:http';
import { isIPv6, type AddressInfo } from 'node:net';
import type { Duplex } from 'node:stream';
import { WebSocketServer } from 'ws';
import { Refusal } from '../errors.js';
import type { Uploads } from '../imports/uploads.js';
import type { Services } from './context.js';
import { MAX_REQUEST_BYTES, startApollo } from './graphql-server.js';
import { createHttpApp } from './http-app.js';
import { isTrustedOrigin } from './origins.js';
import { buildSchema } from './schema.js';
import { SOCKET_LIMITS } from './socket-guard.js';
import { serveSockets } from './socket-server.js';

export interface Address {
  readonly host: string;
  /** Tried in order; 0 is any free port. */
  readonly ports: readonly number[];
}

interface Listener extends AsyncDisposable {
  readonly url: string;
  hasClients(): boolean;
}

interface ListenerParts {
  readonly context: Services;
  readonly uploads: Uploads;
  readonly publicUrl: URL | undefined;
}

/** Serves GraphQL, its WebSocket, uploads, exports and the dashboard on one port. */
export async function listen(address: Address, parts: ListenerParts): Promise<Listener> {
  const schema = buildSchema();
  const apollo = await startApollo(schema);
  // Node's default would cut off any upload that takes over five minutes.
  const server = createServer({ requestTimeout: 0 }, createHttpApp({ ...parts, apollo }));

  let openRequests = 0;
  server.on('request', (_request, response) => {
    openRequests++;
    response.on('close', () => openRequests--);
  });
  const sockets = new WebSocketServer({ noServer: true, path: '/graphql', maxPayload: MAX_REQUEST_BYTES });
  const subscriptions = serveSockets(sockets, schema, parts.context);
  server.on('upgrade', (request, socket, head) => {
    if (!isTrustedOrigin(request.headers, parts.publicUrl)) return refuseUpgrade(socket, 403);
    if (sockets.clients.size >= SOCKET_LIMITS.perServer) return refuseUpgrade(socket, 429);
    sockets.handleUpgrade(request, socket, head, (client) => sockets.emit('connection', client, request));
  });

  return {
    url: await bind(server, address),
    hasClients: () => openRequests + sockets.clients.size > 0,
    async [Symbol.asyncDispose]() {
      server.close();
      const closing = subscriptions[Symbol.asyncDispose]();
      // A client that never answers the closing handshake must not hold up the shutdown.
      for (const client of sockets.clients) client.terminate();
      await closing;
      await apollo.stop();
      server.closeAllConnections();
    },
  };
}

function refuseUpgrade(socket: Duplex, status: number): void {
  const destroy = (): void => void socket.destroy();
  socket.on('error', destroy).end(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\n\r\n`, destroy);
}

async function bind(server: Server, { host, ports: [port, ...otherPorts] }: Address): Promise<string> {
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === 'EADDRINUSE' && otherPorts.length > 0) return bind(server, { host, ports: otherPorts });
    throw new Refusal(
      'BAD_USER_INPUT',
      `Cannot serve on ${host}, port ${port} (${message}). Choose with --host and --port.`,
    );
  }
  const bound = server.address() as AddressInfo;
  const reachable = ['0.0.0.0', '::'].includes(bound.address) ? '127.0.0.1' : bound.address;
  return `http://${isIPv6(reachable) ? `[${reachable}]` : reachable}:${bound.port}`;
}
