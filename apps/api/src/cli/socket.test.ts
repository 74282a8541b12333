import { once } from 'node:events';
import { expect, onTestFinished, test, vi } from 'vitest';
import { WebSocketServer } from 'ws';
import { Client } from './client.js';
import { Outage } from './command-error.js';

test('a connection that has gone silent is given up as an outage', async () => {
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0, autoPong: false });
  onTestFinished(() => void (vi.useRealTimers(), server.close()));
  server.on('connection', (socket) => socket.once('message', () => socket.send('{"type": "connection_ack"}')));
  await once(server, 'listening');
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  await using client = await Client.connect(`http://127.0.0.1:${server.address().port}`, '');
  const answer = client.request('{ me { id } }');
  vi.advanceTimersByTime(40_000);
  await expect(answer).rejects.toThrow(Outage);
});
