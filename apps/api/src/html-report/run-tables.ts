import type { Table } from '@lobscope/ml/comparison/table';
import { list } from '@lobscope/ml/comparison/wording';
import { PARTS } from '@lobscope/ml/study/parts';
import { studyNamed } from '../experiments/studies/registry.js';
import type { AnySettings } from '../experiments/studies/study.js';
import type { PrismaClient } from '../generated/client.js';
import type { Run } from '../runs/run-types.js';
import { openDays } from '../stocks/stored-stock.js';
import { plainTable } from './plain-table.js';

const PART_TITLES = { train: 'Training', validation: 'Validation', test: 'Test' };
const SPLITS: Record<string, string> = {
  days: 'by days: the first is set aside, and the rest are cut at 70% and 85%',
  ticks: 'by ticks, at 70% and 85%, where it has under 8 days',
  dates: 'at the dates in the spec',
  benchmark: "as FI-2010's benchmark is",
};

const distinct = (runs: readonly Run[], keyOf: (run: Run) => unknown[]): Run[][] => [
  ...Map.groupBy(runs, (run) => JSON.stringify(keyOf(run))).values(),
];

function appliedDaysTable(applied: readonly Run[]): Table {
  return plainTable(
    {
      id: 'split',
      title: 'The days that were scored',
      labelColumns: 1,
      note: 'The model neither trained nor validated on these.',
    },
    applied.map(({ stock, application, test }) => {
      const { days } = application!;
      return {
        Stock: stock,
        'First day': days[0],
        'Last day': days[days.length - 1],
        Days: days.length,
        Samples: test!.samples,
      };
    }),
  );
}

/** Of the price study, whose models all share the samples of a stock and horizon. */
export function splitTable(finished: readonly Run[]): Table | undefined {
  const applied = finished.filter(({ application }) => application);
  if (applied.length > 0) return appliedDaysTable(applied);
  const runs = distinct(
    finished.filter(({ split }) => split),
    ({ stock, horizon }) => [stock, horizon],
  ).map(([run]) => run);
  if (runs.length === 0) return undefined;
  const ways = runs.map(({ split }) => SPLITS[split!.by]);
  const note = `A stock is split ${[...new Set(ways)].join('; or ')}. No window or horizon crosses a cut.`;
  return plainTable(
    { id: 'split', title: 'The split', labelColumns: 3, note },
    runs.flatMap(({ stock, horizon, split }) =>
      PARTS.map((part) => {
        const { firstDay, lastDay, samples, classCounts } = split![part];
        const [Down, Flat, Up] = classCounts;
        const names = { Stock: stock, k: horizon!, Part: PART_TITLES[part] };
        return { ...names, 'First day': firstDay, 'Last day': lastDay, Samples: samples, Down, Flat, Up };
      }),
    ),
  );
}

/** A pooled run records one fingerprint, so its stocks' own are made again from the days that the launch pinned. */
async function poolFingerprints(prisma: PrismaClient, run: Run): Promise<[string, string][]> {
  const pins = await prisma.experimentStock.findMany({
    where: { experimentId: run.experimentId },
    select: { tick: true, dayIds: true, stock: { select: { symbol: true } } },
  });
  const streams = studyNamed(run.study).streams(run.settings as AnySettings);
  const fingerprints: [string, string][] = [];
  for (const symbol of run.stocks) {
    const { tick, dayIds } = pins.find(({ stock }) => stock.symbol === symbol)!;
    const { fingerprint } = await openDays(prisma, { symbol, tick }, streams, { id: { in: dayIds } });
    fingerprints.push([symbol, fingerprint]);
  }
  return [...fingerprints, ['The pool', run.dataFingerprint ?? '']];
}

export async function fingerprintTable(prisma: PrismaClient, finished: readonly Run[]): Promise<Table> {
  const fingerprints =
    finished[0]?.stocks.length > 1
      ? await poolFingerprints(prisma, finished[0])
      : distinct(finished, (run) => [run.stock, run.dataFingerprint]).map(([run]) => [run.stock, run.dataFingerprint]);
  const note =
    'A SHA-256 digest of the tick size and of all the days that the runs read. It is equal wherever the data is.';
  return plainTable(
    { id: 'fingerprints', title: 'Data fingerprints', labelColumns: 1, note },
    fingerprints.map(([stock, fingerprint]) => ({ Stock: stock!, Fingerprint: fingerprint ?? 'not recorded' })),
  );
}

export function environmentTable(finished: readonly Run[]): Table {
  const note =
    'On one kind of processor, the same data, spec and version repeat a run that maxSeconds did not cut short. A GPU may differ.';
  return plainTable(
    { id: 'environments', title: 'Versions and backends', labelColumns: 1, note },
    distinct(finished, ({ version, backend, device }) => [version, backend, device]).map((runs) => {
      const [{ version, backend, device }] = runs;
      return {
        lobscope: version ?? 'not recorded',
        Backend: backend ?? 'none',
        Device: device ?? `Uploaded predictions of ${list(runs.map(({ model = '' }) => model))}`,
        Runs: runs.length,
      };
    }),
  );
}
