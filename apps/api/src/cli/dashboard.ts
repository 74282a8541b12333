import type { Client } from './client.js';
import { print } from './terminal/print.js';
import type { Work } from './work/work.js';

export const DEFAULT_PORT = 4400;

/** A background server will be gone before a link is opened, so its links lead to where `serve` will listen. */
export function dashboardLink(client: Client, path: string): string {
  return new URL(path, client.backgroundPid ? `http://127.0.0.1:${DEFAULT_PORT}` : client.url).href;
}

export function pageOf(client: Client, kind: Work['kind'], id: string): string {
  return dashboardLink(client, `/${kind}/?id=${encodeURIComponent(id)}`);
}

export function printLink(client: Client, url: string): void {
  print(`Dashboard${client.backgroundPid ? ', once `lobscope serve` runs' : ''}: ${url}`);
}

export function printPage(client: Client, kind: Work['kind'], id: string): void {
  printLink(client, pageOf(client, kind, id));
}
