import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, test } from 'vitest';
import { Client } from './client.js';

test('an upload whose file cannot be read closes its connection, which would keep the command alive', async () => {
  await using server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const closed = once(server, 'connection').then(([socket]) => new Promise((resolve) => socket.on('close', resolve)));
  const client = new Client(`http://127.0.0.1:${server.address().port}`, '', undefined);
  const folder = { path: import.meta.dirname, name: 'folder.csv' };
  await expect(client.upload(folder, () => {})).rejects.toThrow(/Could not send .*EISDIR/);
  await closed;
});
