import { deserialize, serialize } from 'node:v8';
import { crc32 } from 'node:zlib';

/** Raise this with any change to what a stage saves or returns. */
const FORMAT = 1;
const CHECKSUM_BYTES = 4;

/** A large checkpoint is taken less often, so that saving takes this share of the time at most. */
const SAVING_SHARE = 0.01;
/** But one slow write must not put the next off for hours. */
const MOST_INTERVALS = 10;

/** Where a run's checkpoints go, and where it finds the last one of an earlier attempt. */
export interface CheckpointStore {
  readonly saved?: Uint8Array;
  /** At 0, a checkpoint is taken at the first chance after the last one was stored. */
  readonly intervalSeconds: number;
  /** Called once, before any progress. */
  onStart(isResumed: boolean): void;
  /** Takes the buffer over. Training goes on meanwhile, and it never rejects. */
  store(checkpoint: Uint8Array<ArrayBuffer>): Promise<void>;
}

/** What a long stage uses to save its place. */
export interface Bookmark<State> {
  readonly saved?: State;
  readonly isDue: boolean;
  save(state: State): void;
}

interface Contents {
  readonly identity: string;
  readonly results: Map<string, unknown>;
  readonly underWay?: { readonly stage: string; readonly state: unknown };
}

function encode(contents: Contents): Uint8Array<ArrayBuffer> {
  const body = serialize(contents);
  const checkpoint = Buffer.alloc(CHECKSUM_BYTES + body.length);
  checkpoint.set(body, checkpoint.writeUInt32LE(crc32(body)));
  return checkpoint;
}

function decode(checkpoint: Uint8Array): Contents | undefined {
  const body = checkpoint.subarray(CHECKSUM_BYTES);
  try {
    const isWhole = Buffer.from(checkpoint.subarray(0, CHECKSUM_BYTES)).readUInt32LE() === crc32(body);
    return isWhole ? (deserialize(body) as Contents) : undefined;
  } catch {
    // A newer Node's serialization cannot be read by an older one.
    return undefined;
  }
}

/**
 * Lets a run go on where an earlier attempt left off. A run is a series of named stages, and a checkpoint holds the
 * results of those that have ended and the state of the one under way. All else must follow from the data and settings.
 */
export class Checkpointer {
  private readonly identity: string;
  private readonly results: Contents['results'];
  private underWay: Contents['underWay'];
  private dueAtMs: number;

  /** A checkpoint is used only if it was taken on the same kind of backend, of networks of the same size. */
  constructor(
    private readonly store: CheckpointStore | undefined,
    { backend, parameters }: { backend: string; parameters: number },
  ) {
    this.identity = [FORMAT, backend, parameters].join(' ');
    const found = store?.saved && decode(store.saved);
    const resumed = found?.identity === this.identity ? found : undefined;
    this.results = resumed?.results ?? new Map<string, unknown>();
    this.underWay = resumed?.underWay;
    this.dueAtMs = performance.now() + 1000 * (store?.intervalSeconds ?? Infinity);
    store?.onStart(resumed !== undefined);
  }

  /** Does the work, unless an earlier attempt has. Its state and result must be plain data, and the result stay as it is. */
  async stage<Result, State>(stage: string, work: (bookmark: Bookmark<State>) => Promise<Result>): Promise<Result> {
    if (this.results.has(stage)) return this.results.get(stage) as Result;
    const saved = this.underWay?.stage === stage ? (this.underWay.state as State) : undefined;
    this.underWay = undefined;
    const isDue = (): boolean => performance.now() >= this.dueAtMs;
    const result = await work({
      saved,
      get isDue() {
        return isDue();
      },
      save: (state) => this.save({ stage, state }),
    });
    this.results.set(stage, result);
    if (isDue()) this.save();
    return result;
  }

  private save(underWay?: Contents['underWay']): void {
    const { store, identity, results } = this;
    if (!store) return;
    const [startMs, intervalMs] = [performance.now(), 1000 * store.intervalSeconds];
    this.dueAtMs = Infinity;
    void store.store(encode({ identity, results, underWay })).then(() => {
      const affordableMs = (performance.now() - startMs) / SAVING_SHARE;
      this.dueAtMs = startMs + Math.max(intervalMs, Math.min(affordableMs, MOST_INTERVALS * intervalMs));
    });
  }
}
