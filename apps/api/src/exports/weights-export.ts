import { sourceName } from '@lobscope/market/exporting/data-table';
import { readSafetensors, writeSafetensors } from '@lobscope/ml/engine/safetensors';
import { Readable } from 'node:stream';
import { found, Refusal } from '../errors.js';
import type { PrismaClient } from '../generated/client.js';
import type { ExportedFile } from './export-kinds.js';

/** The stored file, whose metadata gains what the weights were trained on. */
export async function exportWeights(prisma: PrismaClient, id: string): Promise<ExportedFile> {
  const stock = { select: { symbol: true, simulated: true } };
  const row = await prisma.run.findUnique({
    where: { id },
    select: { status: true, version: true, weights: true, stocks: { select: { stock } } },
  });
  const run = found(row, 'run', id);
  if (!run.weights) {
    const cause = run.status === 'finished' ? 'It trained no model here.' : `It is ${run.status}.`;
    throw new Refusal('NOT_FOUND', `The run "${id}" has no weights. ${cause}`);
  }
  const simulated = run.stocks.some(({ stock }) => stock.simulated);
  const { arrays, metadata } = readSafetensors(run.weights.safetensors);
  const bytes = writeSafetensors(arrays, {
    ...metadata,
    run: id,
    stocks: JSON.stringify(run.stocks.map(({ stock }) => stock.symbol).sort()),
    source: sourceName(simulated),
    version: run.version ?? '',
  });
  return { name: `weights-${id}`, format: 'safetensors', simulated, chunks: Readable.from([bytes]) };
}
