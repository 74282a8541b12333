import type { Scored, Sequence } from './data/sequences.js';
import { tickScores, type Window } from './data/windows.js';
import type { Latents } from './detectors/detector.js';
import type { Representation } from './representation.js';
import { WINDOW_EVENTS } from './settings.js';

/** Bounds the latents that are held at once. */
const WINDOWS_PER_CHUNK = 4096;

export type FittedDetector = (latents: Latents) => Promise<Float32Array>;

/** For each window of a copy, the start of the window of its original with the same rows, or -1. */
function unchangedWindows({ rows, ticks, original, sourceTickOf }: Scored): Int32Array {
  const columns = rows.length / ticks;
  const sources = new Int32Array(ticks - WINDOW_EVENTS + 1).fill(-1);
  for (let tick = 0, equalRun = 0; tick < ticks; tick++) {
    const source = sourceTickOf[tick];
    let column = 0;
    while (column < columns && rows[tick * columns + column] === original.rows[source * columns + column]) column++;
    equalRun = column < columns ? 0 : source === sourceTickOf[tick - 1] + 1 ? equalRun + 1 : 1;
    if (equalRun >= WINDOW_EVENTS) sources[tick - WINDOW_EVENTS + 1] = source - WINDOW_EVENTS + 1;
  }
  return sources;
}

/** Scores ticks with detectors that share one representation. Each method gives an array for each detector. */
export class Scorer {
  private readonly windowScores = new WeakMap<Sequence, Float32Array[]>();

  constructor(
    private readonly representation: Representation,
    private readonly detectors: readonly FittedDetector[],
    private readonly signal: AbortSignal,
  ) {}

  async score(sequence: Sequence): Promise<Float32Array[]> {
    return (await this.scoreAllWindows(sequence)).map(tickScores);
  }

  /** Most windows of a copy are those of its original, which are scored once for all its copies. */
  async scoreCopy(copy: Scored): Promise<Float32Array[]> {
    const sources = unchangedWindows(copy);
    const scores = (await this.scoreAllWindows(copy.original)).map((known) =>
      Float32Array.from(sources, (at) => known[at]),
    );
    await this.fillIn(scores, copy, (start) => sources[start] < 0);
    return scores.map(tickScores);
  }

  private async scoreAllWindows(sequence: Sequence): Promise<Float32Array[]> {
    let scores = this.windowScores.get(sequence);
    if (!scores) {
      scores = this.detectors.map(() => new Float32Array(sequence.ticks - WINDOW_EVENTS + 1));
      await this.fillIn(scores, sequence, () => true);
      this.windowScores.set(sequence, scores);
    }
    return scores;
  }

  private async fillIn(
    scores: Float32Array[],
    sequence: Sequence,
    isWanted: (start: number) => boolean,
  ): Promise<void> {
    for (let start = 0; start < scores[0].length;) {
      const windows: Window[] = [];
      for (; start < scores[0].length && windows.length < WINDOWS_PER_CHUNK; start++) {
        if (isWanted(start)) windows.push({ sequence, start });
      }
      if (windows.length === 0) return;
      const latents = await this.representation.latents(windows, this.signal);
      for (const [which, detector] of this.detectors.entries()) {
        (await detector(latents)).forEach((score, at) => (scores[which][windows[at].start] = score));
      }
    }
  }
}
