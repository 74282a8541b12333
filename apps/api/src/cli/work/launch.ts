import type { Client } from '../client.js';
import { pageOf } from '../dashboard.js';
import { interruptibly, lastAnswer } from '../interrupt.js';
import { inform, print, printJson } from '../terminal/print.js';
import { isFinal } from '../../database/status.js';
import type { Status } from '../../generated/enums.js';
import { describeFate, type Work } from './work.js';

/** A mutation that queues work selects `launched: … { id status }`. */
export interface Launch {
  readonly launched: { readonly id: string; readonly status: Status };
}

export interface WaitOptions {
  readonly detach?: boolean;
  readonly json?: boolean;
}

/** Sees a launch through: to its results or, with `detach`, only into the queue. */
export async function followLaunch(
  client: Client,
  kind: Work['kind'],
  launching: Promise<Launch>,
  { detach, json }: WaitOptions,
): Promise<void> {
  const describe = ({ launched: { id, status } }: Launch): string =>
    isFinal(status) ? `The ${kind} has ended. To see it: lobscope show ${id}` : describeFate(client, { kind, id });
  const launch = await interruptibly(launching, async () => {
    const answer = await lastAnswer(launching);
    if (answer) return describe(answer);
    return `The server has not confirmed the launch. \`lobscope list${kind === 'scan' ? ' scans' : ''}\` shows whether it was made.`;
  });
  const { id, status } = launch.launched;
  if (!detach) return (await import('./wait.js')).reportWork(client, { kind, id }, json);
  if (json) printJson({ id, status, url: pageOf(client, kind, id) });
  else print(id);
  inform(describe(launch));
}
