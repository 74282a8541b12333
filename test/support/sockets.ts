import { once } from 'node:events';
import { onTestFinished } from 'vitest';
import WebSocket from 'ws';

/** A GraphQL socket that the server has accepted. `closed` gives the code with which it is closed. */
export async function openSocket(server: { url: string }, { token, cookie }: { token?: string; cookie?: string }) {
  const socket = new WebSocket(`${server.url}/graphql`, 'graphql-transport-ws', { headers: cookie ? { cookie } : {} });
  onTestFinished(() => socket.terminate());
  const closed = new Promise<number>((resolve) => socket.on('close', resolve));
  const answers = new Map<string | undefined, (payload: any) => void>();
  socket.on('message', (data) => {
    const { id, type, payload } = JSON.parse(String(data));
    answers.get(id)?.(type === 'error' ? { errors: payload } : payload);
  });
  const send = (message: { id?: string; type: string; payload: object }) =>
    new Promise<any>((resolve, reject) => {
      answers.set(message.id, resolve);
      socket.send(JSON.stringify(message));
      void closed.then((code) => reject(new Error(`The socket was closed with ${code}.`)));
    });

  await once(socket, 'open');
  await send({ type: 'connection_init', payload: token ? { authorization: `Bearer ${token}` } : {} });
  return {
    closed,
    /** The operation's first answer. */
    ask: (query: string, variables = {}) =>
      send({ id: String(answers.size), type: 'subscribe', payload: { query, variables } }),
  };
}
