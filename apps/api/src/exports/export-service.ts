import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { addAbortSignal, finished, Readable } from 'node:stream';
import { Refusal } from '../errors.js';
import { EXPORT_KINDS, FILE_TYPES, type ExportedFile } from './export-kinds.js';
import { OPENERS, type ExportSources } from './open-export.js';

/** Each may have a thread, and some megabytes of rows. */
export const MAX_OPEN_EXPORTS = 16;
export const TICKET_SECONDS = 30;
const MAX_NAME_CHARACTERS = 120;

export interface Download {
  /** Safe in a header and on any disk. */
  readonly fileName: string;
  readonly mediaType: string;
  /** Its first bytes are ready. Destroying it stops the work. */
  readonly body: Readable;
}

function fileNameOf({ name, simulated, format }: ExportedFile): string {
  const words = name.replace(/[^\p{L}\p{N}._-]+/gu, '_');
  const stem = [...words]
    .slice(0, MAX_NAME_CHARACTERS)
    .join('')
    .replace(/^(lobscope-)?(simulated-)?/, '');
  return `lobscope-${simulated ? 'simulated-' : ''}${stem}.${FILE_TYPES[format].ending}`;
}

export class ExportService implements Disposable {
  private readonly open = new Set<AbortController>();
  private readonly tickets = new Map<string, { download: Download; expiry: NodeJS.Timeout }>();

  constructor(private readonly sources: ExportSources) {}

  /** `kind` and `query` are a request's, unchecked. `stop` ends the export at any stage, and is aborted at its end. */
  async start(kind: string, query: object, stop = new AbortController()): Promise<Download> {
    const known = EXPORT_KINDS.find((each) => each === kind);
    if (!known) throw new Refusal('NOT_FOUND', `There is no export "${kind}". There are: ${EXPORT_KINDS.join(', ')}.`);
    if (this.open.size >= MAX_OPEN_EXPORTS) {
      throw new Refusal('CONFLICT', `${MAX_OPEN_EXPORTS} exports are under way already. Wait for one to end.`);
    }
    const { signal } = stop;
    signal.throwIfAborted();
    this.open.add(stop);
    signal.addEventListener('abort', () => this.open.delete(stop));
    try {
      const file = await OPENERS[known](this.sources, query, signal);
      const body = addAbortSignal(signal, Readable.from(file.chunks, { objectMode: false }));
      finished(body, () => stop.abort());
      // An error up to here can still be sent as a message.
      await once(body, 'readable');
      return { fileName: fileNameOf(file), mediaType: FILE_TYPES[file.format].mediaType, body };
    } catch (error) {
      stop.abort();
      throw error;
    }
  }

  /** A browser saves a file straight to disk only from a link, and a link cannot carry a credential in a header. */
  async issueTicket(kind: string, query: object): Promise<string> {
    const download = await this.start(kind, query);
    const ticket = randomBytes(32).toString('base64url');
    const expiry = setTimeout(() => this.redeem(ticket).body.destroy(), TICKET_SECONDS * 1000).unref();
    this.tickets.set(ticket, { download, expiry });
    return ticket;
  }

  redeem(ticket: string): Download {
    const entry = this.tickets.get(ticket);
    if (!entry) throw new Refusal('UNAUTHENTICATED', 'This link was used already, or has expired. Download it again.');
    this.tickets.delete(ticket);
    clearTimeout(entry.expiry);
    return entry.download;
  }

  [Symbol.dispose](): void {
    for (const stop of this.open) stop.abort();
  }
}
