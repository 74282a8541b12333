import { backendEnvironment } from '@lobscope/ml/engine/environment';
import { ENCODER_SIZES, type EncoderSize } from '@lobscope/ml/spoofing/encoders/encoder';
import { AUTOENCODERS } from '@lobscope/ml/spoofing/encoders/registry';
import type { Timing } from '@lobscope/ml/spoofing/encoders/timing.fixture';
import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { median, reportTarget, whole } from './report.js';

const ROUNDS = 5;
const SECONDS_EACH = 2;
const PEER_BATCH_SIZE = 256;
const STUDY_BATCH_SIZE = 128;

/** The peer gets the same environment: one thread, and an allocator that keeps its memory. */
async function timingFrom(program: string, ...args: (string | number)[]): Promise<Timing> {
  const env = { ...process.env, ...backendEnvironment('cpu') };
  return JSON.parse((await promisify(execFile)(program, args.map(String), { env })).stdout) as Timing;
}

function timeProduct(name: string, size: EncoderSize, batchSize: number): Promise<Timing> {
  const script = join(import.meta.dirname, 'time-autoencoder.ts');
  return timingFrom(process.execPath, ...process.execArgv, script, name, size, batchSize, SECONDS_EACH);
}

function timePeer(): Promise<Timing> {
  const script = join(import.meta.dirname, 'peers/pytorch_transformer.py');
  return timingFrom(process.env.LOBSCOPE_PYTHON ?? 'python3', script, PEER_BATCH_SIZE, SECONDS_EACH);
}

async function compareWithPeer(): Promise<void> {
  const rounds: Timing[][] = [];
  while (rounds.length < ROUNDS) rounds.push([await timeProduct('plain', 'small', PEER_BATCH_SIZE), await timePeer()]);
  const [{ parameters }, peer] = rounds[0];
  if (parameters !== peer.parameters)
    throw new Error(`The networks have ${parameters} and ${peer.parameters} parameters.`);
  const [ours, theirs] = [0, 1].map((who) => median(rounds.map((round) => round[who].training)));
  console.log(
    `A Transformer of ${whole(parameters)} parameters: windows trained a second, one thread, median of ${ROUNDS}`,
  );
  console.log(`  lobscope: ${whole(ours)}`);
  console.log(`  PyTorch: ${whole(theirs)}`);
  reportTarget(`  ${(ours / theirs).toFixed(2)}x PyTorch`, '1x', ours >= theirs);
}

/** Training speed beside PyTorch, in turns so that both meet the same load. Then each autoencoder's own speed. */
export async function benchTransformer(): Promise<void> {
  await compareWithPeer();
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
