import { TABLE_FORMATS, writeTable } from '@lobscope/market/exporting/write-table';
import { givenSettingsSchema } from '@lobscope/ml/backtest/settings';
import { Readable } from 'node:stream';
import { z } from 'zod';
import type { Viewer } from '../accounts/viewer.js';
import { alertTable, orderTable } from '../alerts/alert-export.js';
import { Standing } from '../alerts/alert-types.js';
import { leadTable, recurringTable } from '../alerts/leads/lead-export.js';
import { attributionTable } from '../attribution/attribution-export.js';
import { isFinal } from '../database/status.js';
import { found, parseInput, Refusal } from '../errors.js';
import type { PrismaClient } from '../generated/client.js';
import { gatherDossier } from '../html-report/gather.js';
import { renderInThread } from '../html-report/render-in-thread.js';
import { exportReport, REPORT_FORMATS, selectTables } from '../reports/export.js';
import type { Context } from '../server/context.js';
import { dayField } from '../stocks/day-range.js';
import type { ExportedFile, ExportKind } from './export-kinds.js';
import { withSourceColumn } from './source-column.js';
import { exportStock } from './stock-export.js';
import { exportWeights } from './weights-export.js';
import { writeInThread } from './write-in-thread.js';

export interface ExportSources extends Pick<
  Context,
  | 'stocks'
  | 'experiments'
  | 'runs'
  | 'reports'
  | 'predictions'
  | 'backtests'
  | 'scans'
  | 'alerts'
  | 'leads'
  | 'recurrences'
  | 'attributions'
> {
  readonly prisma: PrismaClient;
}

type Opener = (sources: ExportSources, query: object, signal: AbortSignal, viewer: Viewer) => Promise<ExportedFile>;

const given = z.string('Give it once.').regex(/^[^\0]+$/, 'Give a name or an id.');
const format = z.enum(TABLE_FORMATS, 'Choose csv or parquet.').default('csv');

/** A mistyped filter would otherwise export everything. */
function parseQuery<Shape extends z.ZodRawShape>(shape: Shape, query: object): z.output<z.ZodObject<Shape>> {
  const error = `This export takes only ${Object.keys(shape).join(', ')}.`;
  return parseInput(z.strictObject(shape, error), query);
}

/** An experiment in the bin has nothing to export. */
async function requireLive(prisma: PrismaClient, subject: { experiment?: string; run?: string }): Promise<void> {
  const { experiment: id, run } = subject;
  const where = { deletedAt: null, id, runs: run ? { some: { id: run } } : undefined };
  const live = await prisma.experiment.findFirst({ where, select: { id: true } });
  if (run) found(live, 'run', run);
  if (id) found(live, 'experiment', id);
}

const stockOpener =
  (stream: 'books' | 'queues' | 'events'): Opener =>
  async ({ prisma, stocks }, query, signal) => {
    const request = parseQuery({ stock: given, from: dayField, to: dayField, format }, query);
    const [stock] = await stocks.require([request.stock]);
    return exportStock(prisma, stock, { ...request, stream }, signal);
  };

const sampleOpener =
  (kind: 'samples' | 'predictions'): Opener =>
  async ({ prisma, predictions, experiments }, query, signal) => {
    const schema = z.looseObject({ format, experiment: given.optional(), run: given.optional() });
    const { format: chosen, ...subject } = parseInput(schema, query);
    await requireLive(prisma, subject);
    const table = await predictions[kind](subject, signal);
    const { experimentId } = subject.run
      ? await prisma.run.findUniqueOrThrow({ where: { id: subject.run }, select: { experimentId: true } })
      : { experimentId: subject.experiment ?? '' };
    const stocks = await prisma.stock.findMany({ where: { simulated: true, experiments: { some: { experimentId } } } });
    const { name, columns, batches } = withSourceColumn(table, new Set(stocks.map(({ symbol }) => symbol)));
    const simulated = await experiments.isSimulated(experimentId);
    return { name, format: chosen, simulated, chunks: writeInThread({ format: chosen, columns }, batches, signal) };
  };

/** Each checks a request's query, and refuses what it can before any byte is made. */
export const OPENERS: Record<ExportKind, Opener> = {
  books: stockOpener('books'),
  queues: stockOpener('queues'),
  events: stockOpener('events'),
  samples: sampleOpener('samples'),
  predictions: sampleOpener('predictions'),

  async trades({ backtests }, query, signal) {
    const {
      run,
      format: chosen,
      ...settings
    } = parseQuery({ run: given, format, ...givenSettingsSchema.shape }, query);
    const { name, simulated, columns, batches } = await backtests.trades(run, settings, signal);
    return { name, format: chosen, simulated, chunks: writeInThread({ format: chosen, columns }, batches, signal) };
  },

  async weights({ prisma }, query) {
    const shape = { run: given, format: z.literal('safetensors', 'Weights come as safetensors.').optional() };
    const { run } = parseQuery(shape, query);
    await requireLive(prisma, { run });
    return exportWeights(prisma, run);
  },

  async brokers({ attributions }, query) {
    const { attribution: id, format: chosen } = parseQuery({ attribution: given, format }, query);
    const attribution = await attributions.require(id);
    const table = await attributionTable(attributions, attribution);
    return { name: table.name, format: chosen, simulated: attribution.simulated, chunks: writeTable(table, chosen) };
  },

  async tables(sources, query, signal, viewer) {
    const shape = {
      experiment: given,
      table: given.optional(),
      published: z.stringbool().default(false),
      format: z.enum(REPORT_FORMATS, `Choose one of ${REPORT_FORMATS.join(', ')}.`).default('csv'),
    };
    const { experiment: id, format: chosen, ...selection } = parseQuery(shape, query);
    const { name } = found(await sources.experiments.find(id), 'experiment', id);
    const report = await sources.reports.of(id);
    const file = { format: chosen, simulated: report.simulated };
    if (chosen !== 'html') {
      const chunks = exportReport(name, report, { ...selection, format: chosen });
      return { ...file, name: selection.table ?? 'tables', chunks };
    }
    const dossier = await gatherDossier(sources, id, { ...report, tables: selectTables(report, selection) }, viewer);
    return { ...file, name, chunks: Readable.from(await renderInThread(dossier, signal)) };
  },

  async alerts({ scans, alerts }, query) {
    const verdict = z.enum(Standing).optional();
    const {
      scan,
      format: chosen,
      ...filter
    } = parseQuery({ scan: given, stock: given.optional(), verdict, format }, query);
    const { runId, simulated, status } = await scans.require(scan);
    // The file could not say that it lacks alerts, or that its ranks will change.
    if (!isFinal(status)) throw new Refusal('CONFLICT', 'This scan has not ended. Wait for it, or cancel it.');
    const table = await alertTable(alerts, scan, filter, await scans.detectorOfScan(runId));
    return { name: table.name, format: chosen, simulated, chunks: writeTable(table, chosen) };
  },

  async leads({ scans, alerts, leads }, query) {
    const { alert: id, format: chosen } = parseQuery({ alert: given, format }, query);
    const alert = found(await alerts.find(id), 'alert', id);
    const { runId, simulated } = await scans.require(alert.scanId);
    const table = leadTable(alert, await leads.of(alert), await scans.detectorOfScan(runId));
    return { name: table.name, format: chosen, simulated, chunks: writeTable(table, chosen) };
  },

  async recurring({ scans, recurrences }, query, signal) {
    const { scan: id, format: chosen } = parseQuery({ scan: given, format }, query);
    const scan = await scans.require(id);
    const table = recurringTable(await recurrences.whole(scan, signal), await scans.detectorOfScan(scan.runId));
    return { name: table.name, format: chosen, simulated: scan.simulated, chunks: writeTable(table, chosen) };
  },

  async orders({ scans, alerts }, query) {
    const { alert: id, format: chosen } = parseQuery({ alert: given, format }, query);
    const alert = found(await alerts.find(id), 'alert', id);
    const { runId, simulated } = await scans.require(alert.scanId);
    const table = await orderTable(alerts, alert, await scans.detectorOfScan(runId));
    return { name: table.name, format: chosen, simulated, chunks: writeTable(table, chosen) };
  },
};
