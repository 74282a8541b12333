import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { writeScratchFile } from './books.js';
import type { TestServer } from './server.js';

export function requestExport(server: TestServer, kind: string, query: Record<string, string>) {
  const headers = { authorization: `Bearer ${server.token}` };
  return fetch(`${server.url}/exports/${kind}?${new URLSearchParams(query)}`, { headers });
}

export async function exported(server: TestServer, kind: string, query: Record<string, string>) {
  const response = await requestExport(server, kind, query);
  if (!response.ok) throw new Error(`${await response.text()}\n${server.log()}`);
  return Buffer.from(await response.arrayBuffer());
}

export async function exportedFile(server: TestServer, kind: string, query: Record<string, string>) {
  return writeScratchFile(`${kind}.${query.format ?? 'bin'}`, await exported(server, kind, query));
}

/** The JSON that a script prints. */
export async function runPython(script: string, args: string[]) {
  const { stdout } = await promisify(execFile)(process.env.LOBSCOPE_PYTHON!, ['-c', script, ...args]);
  return JSON.parse(stdout);
}
