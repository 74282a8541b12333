import { CloseCode } from 'graphql-ws';
import type { WebSocket } from 'ws';
import type { Credentials, Identities } from '../accounts/identities.js';
import { rightsOf, type Viewer } from '../accounts/viewer.js';
import { log } from '../log.js';

export const SOCKET_LIMITS = { perServer: 2000, perViewer: 500, operations: 250 };

const TRY_AGAIN_LATER = 1013;
const ROLE_CHANGED = 4205;

interface Admission {
  readonly credentials: Credentials;
  readonly viewer: Viewer;
}

const holderOf = (viewer: Viewer): string => (viewer.kind === 'person' ? viewer.id : viewer.experimentId);

/** Keeps a socket open only while its credential gives what it gave at first. */
export class SocketGuard implements Disposable {
  private readonly admitted = new Map<WebSocket, Admission>();
  private readonly watching: Disposable;
  private isChecking = false;

  constructor(private readonly identities: Identities) {
    this.watching = identities.watch(() => void this.checkAll());
  }

  /** Closes a socket that it does not admit. */
  async admit(socket: WebSocket, credentials: Credentials): Promise<boolean> {
    const viewer = await this.identities.identify(credentials).catch((err: unknown) => {
      log.warn({ err }, "Could not check a socket's credential");
      socket.close(TRY_AGAIN_LATER, 'UNAVAILABLE');
    });
    if (!viewer || socket.readyState !== socket.OPEN) return false;
    const own = [...this.admitted.values()].filter((other) => holderOf(other.viewer) === holderOf(viewer));
    if (own.length >= SOCKET_LIMITS.perViewer) {
      socket.close(TRY_AGAIN_LATER, `TOO_MANY_REQUESTS: at most ${SOCKET_LIMITS.perViewer} sockets each`);
      return false;
    }
    this.admitted.set(socket, { credentials, viewer });
    socket.once('close', () => this.admitted.delete(socket));
    return true;
  }

  /** Who holds the socket now. Where that has changed, it closes the socket, and so ends its subscriptions. */
  async check(socket: WebSocket): Promise<Viewer | undefined> {
    const admission = this.admitted.get(socket);
    if (!admission) return undefined;
    const viewer = await this.identities.identify(admission.credentials);
    if (viewer && rightsOf(viewer) === rightsOf(admission.viewer)) return viewer;
    this.admitted.delete(socket);
    if (viewer) socket.close(ROLE_CHANGED, 'Your role has changed. Connect again.');
    else socket.close(CloseCode.Forbidden, 'Forbidden');
    return undefined;
  }

  /** While the database is away nothing reaches the sockets, so they stay until the next round can tell. */
  private async checkAll(): Promise<void> {
    if (this.isChecking) return;
    this.isChecking = true;
    await Promise.allSettled([...this.admitted.keys()].map((socket) => this.check(socket)));
    this.isChecking = false;
  }

  [Symbol.dispose](): void {
    this.watching[Symbol.dispose]();
  }
}
