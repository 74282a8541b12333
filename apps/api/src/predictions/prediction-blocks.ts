import type { RunPredictions } from '@lobscope/ml/price/apply';
import { CLASS_COUNT } from '@lobscope/ml/price/data/labels';
import type { Predictions, TestResult } from '@lobscope/ml/price/types';
import type { PrismaClient } from '../generated/client.js';

const FORMAT = 1;
/** Under a megabyte, so that other queries get their turn on the embedded database. */
const SAMPLES_PER_BLOCK = 65_536;
const ABANDONED_AFTER_MS = 24 * 3_600_000;

/** Writes blocks that have no run yet, and gives their ids. Those of the validation samples follow the test's. */
export async function writePredictions(
  prisma: PrismaClient,
  test: Predictions,
  validation?: Predictions,
): Promise<string[]> {
  const ids: string[] = [];
  for (const { classes, probabilities } of validation ? [test, validation] : [test]) {
    for (let start = 0; start < classes.length; start += SAMPLES_PER_BLOCK) {
      const end = start + SAMPLES_PER_BLOCK;
      const floats = probabilities?.slice(start * CLASS_COUNT, end * CLASS_COUNT);
      const data = { classes: classes.slice(start, end), probabilities: floats && new Uint8Array(floats.buffer) };
      const { id } = await prisma.predictionBlock.create({
        data: { ...data, position: ids.length, format: FORMAT },
        select: { id: true },
      });
      ids.push(id);
    }
  }
  return ids;
}

/** Deletes these blocks unless they got their run, and any that a server left behind as it died. */
export async function sweepPredictions(prisma: PrismaClient, ids: readonly string[]): Promise<void> {
  await prisma.$executeRaw`
    DELETE FROM "PredictionBlock"
    WHERE "runId" IS NULL AND (id = ANY(${ids}::text[]) OR "createdAt" < ${new Date(Date.now() - ABANDONED_AFTER_MS)})`;
}

export async function readPredictions(
  prisma: PrismaClient,
  runId: string,
  { test, validation }: TestResult['parts'],
  withValidation: boolean,
): Promise<RunPredictions> {
  const predictions = await readBlocks(prisma, runId, 0, test.samples);
  const position = Math.ceil(test.samples / SAMPLES_PER_BLOCK);
  if (!withValidation || !validation || (await prisma.predictionBlock.count({ where: { runId, position } })) === 0) {
    return predictions;
  }
  return { ...predictions, validation: await readBlocks(prisma, runId, position, validation.samples) };
}

async function readBlocks(prisma: PrismaClient, runId: string, first: number, samples: number): Promise<Predictions> {
  const classes = new Uint8Array(samples);
  let probabilities: Float32Array | undefined;
  for (let position = first, filled = 0; filled < samples; position++) {
    const block = await prisma.predictionBlock.findFirstOrThrow({ where: { runId, position } });
    if (block.format !== FORMAT) {
      throw new Error(`Stored predictions have the format ${block.format}; this release reads ${FORMAT}.`);
    }
    classes.set(block.classes, filled);
    if (block.probabilities) {
      probabilities ??= new Float32Array(samples * CLASS_COUNT);
      new Uint8Array(probabilities.buffer).set(
        block.probabilities,
        filled * CLASS_COUNT * Float32Array.BYTES_PER_ELEMENT,
      );
    }
    filled += block.classes.length;
  }
  return { classes, probabilities };
}
