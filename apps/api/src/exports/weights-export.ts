import { sourceName } from '@lobscope/market/exporting/data-table';
import { readSafetensors, writeSafetensors } from '@lobscope/ml/engine/safetensors';
import { Readable } from 'node:stream';
import { found, Refusal } from '../errors.js';
import type { PrismaClient } from '../generated/client.js';
import { settingsOf } from '../predictions/launched-samples.js';
import type { ExportedFile } from './export-kinds.js';

/** The stored file, whose metadata gains what the weights were trained on. An applied run's is its source's. */
export async function exportWeights(prisma: PrismaClient, id: string): Promise<ExportedFile> {
  const stock = { select: { symbol: true, simulated: true } };
  const row = await prisma.run.findUnique({
    where: { id },
    select: { status: true, version: true, settings: true, weights: true, stocks: { select: { stock } } },
  });
  const run = found(row, 'run', id);
  if (!run.weights) {
    const cause = run.status === 'finished' ? 'It trained no model here.' : `It is ${run.status}.`;
    throw new Refusal('NOT_FOUND', `The run "${id}" has no weights. ${cause}`);
  }
  const { application } = settingsOf(run);
  const { runId, version } = application ?? { runId: id, version: run.version };
  const stocks = application
    ? [{ symbol: application.trainedOn, simulated: application.simulated }]
    : run.stocks.map(({ stock }) => stock);
  const simulated = stocks.some((stock) => stock.simulated);
  const { arrays, metadata } = readSafetensors(run.weights.safetensors);
  const bytes = writeSafetensors(arrays, {
    ...metadata,
    run: runId,
    stocks: JSON.stringify(stocks.map(({ symbol }) => symbol).sort()),
    source: sourceName(simulated),
    version: version ?? '',
  });
  return { name: `weights-${runId}`, format: 'safetensors', simulated, chunks: Readable.from([bytes]) };
}
