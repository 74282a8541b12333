import { ENCODER_SIZES, type EncoderSize } from '@lobscope/ml/spoofing/encoders/encoder';
import { AUTOENCODERS } from '@lobscope/ml/spoofing/encoders/registry';
import type { Timing } from '@lobscope/ml/spoofing/encoders/timing.fixture';
import { join } from 'node:path';
import { comparisonRow, inTurns, SECONDS_EACH } from '../speed/table.js';
import { outputOf, ownProgram, peerProgram, trainerEnvironment } from '../support/programs.js';
import { whole } from '../support/report.js';

const PEER_BATCH_SIZES = [16, 32, 64, 128, 256];
const STUDY_BATCH_SIZE = 128;
const TIME_AUTOENCODER = ownProgram(join(import.meta.dirname, 'time-autoencoder.ts'));

async function timingFrom(...command: (string | number)[]): Promise<Timing> {
  return JSON.parse(await outputOf(command, trainerEnvironment())) as Timing;
}

function timeProduct(name: string, size: EncoderSize, batchSize: number): Promise<Timing> {
  return timingFrom(...TIME_AUTOENCODER, name, size, batchSize, SECONDS_EACH);
}

function timePeer(batchSize: number, seconds: number): Promise<Timing> {
  return timingFrom(...peerProgram('pytorch_transformer.py'), batchSize, seconds);
}

/** Both sides train at the batch size that suits the peer best. */
export async function compareTransformer(): Promise<string[]> {
  const trials: Timing[] = [];
  for (const batchSize of PEER_BATCH_SIZES) trials.push(await timePeer(batchSize, SECONDS_EACH / 3));
  const best = trials.reduce((most, trial) => (trial.training > most.training ? trial : most));
  const batchSize = PEER_BATCH_SIZES[trials.indexOf(best)];
  const rates = await inTurns({
    async ours() {
      const { parameters, training } = await timeProduct('plain', 'small', batchSize);
      if (parameters === best.parameters) return training;
      throw new Error(`The networks have ${parameters} and ${best.parameters} parameters.`);
    },
    theirs: async () => (await timePeer(batchSize, SECONDS_EACH)).training,
  });
  const work = 'Transformer training, in windows a second';
  return [comparisonRow({ work, against: `PyTorch, batch ${batchSize}`, ...rates, mustReach: 1, goal: 2 })];
}

/** Each autoencoder's own speed. */
export async function benchTransformer(): Promise<void> {
  console.log(`Windows of 25 events by 33 columns a second, in batches of ${STUDY_BATCH_SIZE}, one thread`);
  for (const size of ENCODER_SIZES) {
    for (const { name, title } of AUTOENCODERS) {
      const { parameters, training, encoding } = await timeProduct(name, size, STUDY_BATCH_SIZE);
      console.log(
        `  ${title}, ${size} (${whole(parameters)} parameters): trains ${whole(training)}, encodes ${whole(encoding)}`,
      );
    }
  }
}
