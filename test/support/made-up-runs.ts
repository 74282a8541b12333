import { Random } from '../../packages/market/src/random.js';
import { sumConfusions } from '../../packages/ml/src/metrics/classification.js';
import { priceRunSettings, priceSpecSchema } from '../../packages/ml/src/price/settings.js';
import { join } from 'node:path';
import { openDatabase } from '../../apps/api/src/database/database.js';
import { startEmbeddedDatabase } from '../../apps/api/src/database/embedded.js';
import type { PrismaClient } from '../../apps/api/src/generated/client.js';
import { contest, runsOf } from '../../packages/ml/src/spoofing/report/runs.fixture.js';
import { newHome, startServer } from './server.js';

export const MARKUP = '<img src=x onerror=alert(1)>';
/** D is simulated. */
export const SECTORS = { A: 'Banks', B: 'Banks', C: `Mines ${MARKUP}`, D: null };

export interface MadeUpRun {
  stocks: string[];
  settings: any;
  result?: any;
  status?: string;
  fingerprint?: string;
  curve?: object[];
}

/** Predictions of about this skill, on labels that depend only on `labels`. */
function confusionOf(labels: unknown[], skill: number, random: Random) {
  const ofLabels = new Random(JSON.stringify(labels));
  return [0, 1, 2].map((actual) => {
    const samples = 200 + Math.floor(400 * ofLabels.uniform());
    const hits = Math.round(samples * (skill + 0.1 * random.uniform()));
    const first = Math.floor((samples - hits) * random.uniform());
    return [first, samples - hits - first].toSpliced(actual, 0, hits);
  });
}

/** Every run that a price spec expands to, with a result and a curve that follow from its stock and settings. */
export function priceRuns(spec: object, { lastDay = '2024-01-20' } = {}): MadeUpRun[] {
  const parsed = priceSpecSchema.parse({ study: 'price', ...spec });
  return parsed.stocks!.flatMap((stock) =>
    priceRunSettings(parsed).map((settings) => {
      const random = new Random(JSON.stringify([stock, settings]));
      const skill = 0.4 + 0.15 * new Random(stock, settings.model, settings.horizon).uniform();
      const slices = ['2024-01-19', lastDay].map((day) => {
        const labels = [stock, day, settings.horizon, settings.label];
        const momentum = confusionOf(labels, 0.4, new Random(JSON.stringify(labels), 'momentum'));
        const majority = momentum.map(([down, flat, up]) => [0, down + flat + up, 0]);
        return { day, model: confusionOf(labels, skill, random), momentum, majority };
      });
      const total = (who: string) => sumConfusions(slices.map((slice) => slice[who]));
      const classCounts = total('majority').map((row) => row[1]);
      const samples = classCounts[0] + classCounts[1] + classCounts[2];
      const part = (firstDay, lastDay) => ({ samples, droppedSamples: 0, classCounts, firstDay, lastDay });
      const result = {
        parts: {
          train: part('2024-01-02', '2024-01-15'),
          validation: part('2024-01-16', '2024-01-18'),
          test: part('2024-01-19', lastDay),
        },
        ...{ test: total('model'), validation: total('model'), slices, slicing: 'days', splitBy: 'days' },
        ...{
          baselines: { momentum: total('momentum'), majority: total('majority') },
          tradingSeconds: 3600,
          flatOffset: 0,
        },
        ...{ backend: 'cpu', stopReason: 'schedule', chosenTrial: 0, trials: [], trainSeconds: 1, levels: 10 },
      };
      const curve = Array.from({ length: 12 - (settings.seed % 3) }, (_, at) => {
        const validationF1 = skill * (1 - 0.4 / (at + 1)) + 0.03 * random.uniform();
        const losses = { trainLoss: 1.4 - validationF1, validationLoss: 1.5 - validationF1 };
        return { step: 10 * (at + 1), epoch: at + 1, trainSeconds: at + random.uniform(), validationF1, ...losses };
      });
      return { stocks: [stock], settings, result, curve, fingerprint: `${lastDay}-${stock}` };
    }),
  );
}

export function spoofingRuns(spec: object): MadeUpRun[] {
  return runsOf(spec, (settings, stocks) => {
    const [ofModel, ofRules] = [settings, settings.seed].map((key) => new Random(JSON.stringify([stocks, key])));
    const draw = () => contest(0.5 + 0.4 * ofModel.uniform(), 0.4 * ofRules.uniform(), 0.4 * ofRules.uniform());
    return { test: draw(), unseen: draw() };
  }).map((run) => ({ ...run, stocks: [...run.stocks] }));
}

export async function storeRuns(prisma: PrismaClient, name: string, runs: MadeUpRun[]) {
  const study = 'encoder' in runs[0].settings ? 'spoofing' : 'price';
  const stocks = { create: [...new Set(runs.flatMap((run) => run.stocks))].map((stockId) => ({ stockId })) };
  const { id } = await prisma.experiment.create({ data: { name, study, spec: {}, authorId: 'owner', stocks } });
  const idAt = (position: number) => `${id}-${position}`;
  await prisma.run.createMany({
    data: runs.map(({ settings, result, status = 'finished', fingerprint }, position): any => ({
      ...{ id: idAt(position), experimentId: id, position, job: position, requestedBackend: 'auto', settings, status },
      ...(status === 'finished' && { result, dataFingerprint: fingerprint, finishedAt: new Date() }),
    })),
  });
  await prisma.runStock.createMany({
    data: runs.flatMap(({ stocks }, at) => stocks.map((stockId) => ({ runId: idAt(at), stockId }))),
  });
  await prisma.curvePoint.createMany({
    data: runs.flatMap(({ curve = [] }, at) => curve.map((point): any => ({ runId: idAt(at), ...point }))),
  });
  return id;
}

/** A server whose experiments were never trained. Each is named by its key, and `ids` has the same keys. */
export async function serveRuns<Name extends string>(experiments: Record<Name, MadeUpRun[]>, databaseUrl?: string) {
  const home = newHome();
  const ids = {} as Record<Name, string>;
  {
    await using embedded = databaseUrl ? undefined : await startEmbeddedDatabase(join(home, 'database'));
    await using database = await openDatabase(embedded ?? databaseUrl!);
    await database.prisma.stock.createMany({
      data: Object.entries(SECTORS).map(([symbol, sector]) => {
        return {
          id: symbol,
          symbol,
          sector,
          simulated: symbol === 'D',
          zone: 'UTC',
          tick: '0.01',
          tickSource: 'given',
        };
      }),
    });
    for (const name in experiments) ids[name] = await storeRuns(database.prisma, name, experiments[name]);
  }
  return { server: await startServer({ home, databaseUrl }), ids };
}
