import { countTapeTicks, type Tape } from '@lobscope/market/manipulation/tape';
import { scaledRows, type Scaler } from '../data/scaler.js';
import { detectorEntry } from '../detectors/registry.js';
import { Representation } from '../representation.js';
import { Scorer } from '../scorer.js';
import type { TrainedDetector } from '../stored-detector.js';

/** A score for each tick of each tape. */
export async function scoreTapes(
  { settings, networks, weights, state }: TrainedDetector,
  scaler: Scaler,
  tapes: readonly Tape[],
  signal: AbortSignal,
): Promise<Float32Array[]> {
  const { detector } = await detectorEntry(settings.detector).load();
  using representation = new Representation(networks, weights);
  const scorer = new Scorer(representation, [(latents) => detector.score(state, latents)], signal);
  const scores: Float32Array[] = [];
  for (const tape of tapes) {
    scores.push(
      ...(await scorer.score({ rows: scaledRows(tape, networks.shape, scaler), ticks: countTapeTicks(tape) })),
    );
  }
  return scores;
}
