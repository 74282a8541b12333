import { scoringLength } from '@lobscope/ml/price/training/stretches';
import { join } from 'node:path';
import { outputOf, ownProgram, trainerEnvironment } from '../support/programs.js';
import { tunedPeer } from './pytorch.js';
import { comparisonRow, inTurns, SECONDS_EACH } from './table.js';
import { STRETCH_BATCH_SIZES, STRETCH_LENGTH } from './training.js';

const LONG_BATCH_SIZES = [2, 4, 8, 16, 32];
const MODELS = [
  { title: 'AnonymousLOB', name: 'anonymous-lob', peerModel: 'lob' },
  { title: 'BrokerID', name: 'broker-id', peerModel: 'broker' },
] as const;

async function scoringRate(model: string, views: number): Promise<number> {
  const program = ownProgram(join(import.meta.dirname, 'time-scoring.ts'));
  return Number(await outputOf([...program, model, views, SECONDS_EACH], trainerEnvironment()));
}

/** The peer scores one view of each sample. So does the product without `mirror`; by default it scores two. */
export async function compareScoring(): Promise<string[]> {
  const rows: string[] = [];
  for (const { title, name, peerModel } of MODELS) {
    const peer = { work: 'score', model: peerModel, regime: 'stretch' } as const;
    const short = await tunedPeer({ ...peer, stretch: STRETCH_LENGTH }, STRETCH_BATCH_SIZES);
    const stretch = scoringLength({ stretchLength: STRETCH_LENGTH, needsQueues: peerModel === 'broker' });
    const long = stretch > STRETCH_LENGTH && (await tunedPeer({ ...peer, stretch }, LONG_BATCH_SIZES));
    const rates = await inTurns({
      ours: () => scoringRate(name, 1),
      short: short.measure,
      mirrored: () => scoringRate(name, 2),
      long: long ? long.measure : () => Promise.resolve(NaN),
    });
    const [work, { ours }] = [`${title} scoring, one view`, rates];
    const targets = { mustReach: 1, goal: 2 };
    // Like for like, the peer's stretches are as long as the product's.
    rows.push(comparisonRow({ work, against: short.title, ours, theirs: rates.short, ...(!long && targets) }));
    if (long)
      rows.push(
        comparisonRow({ work, against: `${long.title} (lobscope's length)`, ours, theirs: rates.long, ...targets }),
      );
    const both = `${title} scoring, both views (the default)`;
    rows.push(
      comparisonRow({ work: both, against: `${short.title}, one view`, ours: rates.mirrored, theirs: rates.short }),
    );
  }
  return rows;
}
