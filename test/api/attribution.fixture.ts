import { vi } from 'vitest';
import type { TestServer } from '../support/server.js';

/** The attribution as it ended. It has no subscription. */
export async function attributionEnd(server: TestServer, id: string) {
  const read = async () => (await server.graphql(`{ attribution(id: "${id}") { status error } }`)).attribution;
  await vi.waitUntil(async () => !/queued|running/.test((await read()).status), { timeout: 100_000, interval: 100 });
  return read();
}
