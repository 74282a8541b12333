import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { addAbortSignal, finished, Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import type { Viewer } from '../accounts/viewer.js';
import { Refusal } from '../errors.js';
import { EXPORT_KINDS, FILE_TYPES, type ExportedFile } from './export-kinds.js';
import { OPENERS, type ExportSources } from './open-export.js';

/** Each may have a thread, and some megabytes of rows. */
export const MAX_OPEN_EXPORTS = 16;
/** So that those who hold share links cannot take every place. */
export const MAX_OPEN_GUEST_EXPORTS = 4;
export const TICKET_SECONDS = 30;
const MAX_NAME_CHARACTERS = 120;

export interface Download {
  /** Safe in a header and on any disk. */
  readonly fileName: string;
  readonly mediaType: string;
  /** Its first bytes are ready. Destroying it stops the work. */
  readonly body: Readable;
}

/** As the client sent it, and not yet checked. */
interface ExportRequest {
  readonly kind: string;
  readonly query: object;
}

interface Ticket {
  readonly download: Download;
  readonly expiry: NodeJS.Timeout;
  isStillAllowed(): Promise<boolean>;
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
  private readonly open = new Map<AbortController, Viewer>();
  private readonly tickets = new Map<string, Ticket>();

  constructor(private readonly sources: ExportSources) {}

  /** `stop` ends the export at any stage, and is aborted at its end. */
  async start({ kind, query }: ExportRequest, viewer: Viewer, stop = new AbortController()): Promise<Download> {
    const known = EXPORT_KINDS.find((each) => each === kind);
    if (!known) throw new Refusal('NOT_FOUND', `There is no export "${kind}". There are: ${EXPORT_KINDS.join(', ')}.`);
    if (this.open.size >= MAX_OPEN_EXPORTS) {
      throw new Refusal('CONFLICT', `${MAX_OPEN_EXPORTS} exports are under way already. Wait for one to end.`);
    }
    const openForGuests = [...this.open.values()].filter((each) => each.kind === 'guest').length;
    if (viewer.kind === 'guest' && openForGuests >= MAX_OPEN_GUEST_EXPORTS) {
      throw new Refusal('CONFLICT', 'Too many shared tables are being downloaded. Try again in a minute.');
    }
    const { signal } = stop;
    signal.throwIfAborted();
    this.open.set(stop, viewer);
    signal.addEventListener('abort', () => this.open.delete(stop));
    try {
      const file = await OPENERS[known](this.sources, query, signal, viewer);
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

  /** A report is small and comes whole, so it takes no place among the exports under way. */
  async reportText(query: object, viewer: Viewer): Promise<string> {
    return text((await OPENERS.tables(this.sources, query, new AbortController().signal, viewer)).chunks);
  }

  /** A browser saves a file straight to disk only from a link, and a link cannot carry a credential in a header. */
  async issueTicket(request: ExportRequest, viewer: Viewer, isStillAllowed: Ticket['isStillAllowed']): Promise<string> {
    const download = await this.start(request, viewer);
    const ticket = randomBytes(32).toString('base64url');
    const expiry = setTimeout(() => this.take(ticket).download.body.destroy(), TICKET_SECONDS * 1000).unref();
    this.tickets.set(ticket, { download, expiry, isStillAllowed });
    return ticket;
  }

  async redeem(ticket: string): Promise<Download> {
    const entry = this.take(ticket);
    try {
      if (await entry.isStillAllowed()) return entry.download;
      throw new Refusal('UNAUTHENTICATED', 'The credential that asked for this download is no longer in force.');
    } catch (error) {
      entry.download.body.destroy();
      throw error;
    }
  }

  private take(ticket: string): Ticket {
    const entry = this.tickets.get(ticket);
    if (!entry) throw new Refusal('UNAUTHENTICATED', 'This link was used already, or has expired. Download it again.');
    this.tickets.delete(ticket);
    clearTimeout(entry.expiry);
    return entry;
  }

  [Symbol.dispose](): void {
    for (const stop of this.open.keys()) stop.abort();
  }
}
