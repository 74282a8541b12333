import { canonicalSymbol } from '@lobscope/market/markets/registry';
import { parse } from 'node:querystring';
import { rightsOf, type Viewer } from '../accounts/viewer.js';
import type { Prisma, PrismaClient } from '../generated/client.js';
import type { Context } from '../server/context.js';
import type { DayRange } from '../stocks/day-range.js';

/** Its message is what someone who fails it is told. */
export interface Rule<Args = never> {
  readonly refusal: string;
  allows(this: void, viewer: Viewer, args: Args, context: Context): boolean | Promise<boolean>;
}

const NOT_SHARED = "A share link opens only its experiment's results.";

/** Whoever has a credential, guests included. */
export const everyone: Rule<unknown> = { refusal: '', allows: () => true };

/** Whoever has an account. */
export const people: Rule<unknown> = { refusal: NOT_SHARED, allows: ({ kind }) => kind === 'person' };

export const members: Rule<unknown> = {
  refusal: 'Only a member or an owner may do this.',
  allows: (viewer) => rightsOf(viewer) === 'member' || rightsOf(viewer) === 'owner',
};

export const owners: Rule<unknown> = {
  refusal: 'Only an owner may do this.',
  allows: (viewer) => rightsOf(viewer) === 'owner',
};

/** Owners, and a member where nothing is another's. What does not exist is left for the resolver to report. */
function own<Args>(
  whose: string,
  countOthers: (args: Args, notMine: { not: string }, context: Context) => number | Promise<number>,
): Rule<Args> {
  return {
    refusal: `Only an owner, or the member who ${whose}, may do this.`,
    async allows(viewer, args, context) {
      if (viewer.kind !== 'person' || viewer.role !== 'member') return rightsOf(viewer) === 'owner';
      return (await countOthers(args, { not: viewer.id }, context)) === 0;
    },
  };
}

function launcher<Args>(subject: (args: Args) => Prisma.ExperimentWhereInput): Rule<Args> {
  return own('launched the experiment', (args, authorId, { prisma }) =>
    prisma.experiment.count({ where: { ...subject(args), authorId } }),
  );
}

type ById = { id: string };

export const ownExperiment = launcher(({ id }: ById) => ({ id }));
export const ownParentExperiment = launcher(({ experimentId: id }: { experimentId: string }) => ({ id }));
export const ownRun = launcher(({ id }: ById) => ({ runs: { some: { id } } }));
export const ownShareLink = launcher(({ id }: ById) => ({ shareLinks: { some: { id } } }));

export const ownScan = own<ById>('launched the scan', ({ id }, authorId, { prisma }) =>
  prisma.scan.count({ where: { id, authorId } }),
);

export const ownAttribution = own<ById>('launched the attribution', ({ id }, authorId, { prisma }) =>
  prisma.attribution.count({ where: { id, authorId } }),
);

export const ownImport = own<ById>('started the import', ({ id }, authorId, { prisma }) =>
  prisma.import.count({ where: { id, authorId } }),
);

/** Without a range, all of the stock's days. */
export const ownDays = own<{ symbol: string } & DayRange>(
  'imported all of these days',
  ({ symbol, from, to }, authorId, { prisma }) =>
    prisma.stockDay.count({
      where: {
        stock: { symbol: canonicalSymbol(symbol) },
        date: { gte: from ?? undefined, lte: to ?? undefined },
        import: { authorId },
      },
    }),
);

function uploader<Args>(idsOf: (args: Args) => readonly string[]): Rule<Args> {
  return own('uploaded the files', (args, { not: me }, { importPreviews: { uploads } }) => {
    return idsOf(args).filter((id) => (uploads.uploaderOf(id) ?? me) !== me).length;
  });
}

export const ownUploads = uploader(({ ids }: { ids: string[] }) => ids);
export const ownInputUploads = uploader(({ input }: { input: { uploads?: string[]; queueUploads?: string[] } }) => [
  ...(input.uploads ?? []),
  ...(input.queueUploads ?? []),
]);

const ownPredictionFiles = uploader(({ uploads }: { uploads: string[] }) => uploads);

export const ownExperimentAndUploads: Rule<{ experimentId: string; uploads: string[] }> = {
  refusal: 'Only an owner, or the member who launched the experiment and uploaded the files, may do this.',
  allows: async (...given) => (await ownParentExperiment.allows(...given)) && ownPredictionFiles.allows(...given),
};

/** People, and a guest who asks for their experiment alone. A guest cannot tell another's id from an unknown one. */
function shared<Args>(
  isWithin: (experimentId: string, args: Args, prisma: PrismaClient) => boolean | Promise<boolean>,
): Rule<Args> {
  return {
    refusal: NOT_SHARED,
    allows: (viewer, args, { prisma }) => viewer.kind === 'person' || isWithin(viewer.experimentId, args, prisma),
  };
}

async function hasRuns(experimentId: string, ids: readonly string[], prisma: PrismaClient): Promise<boolean> {
  const own = new Set(
    (await prisma.run.findMany({ where: { experimentId }, select: { id: true } })).map(({ id }) => id),
  );
  return ids.every((id) => own.has(id));
}

export const sharedExperiment = shared<ById>((experimentId, { id }) => id === experimentId);
export const sharedParentExperiment = shared<{ experimentId: string }>((id, { experimentId }) => id === experimentId);
export const sharedRun = shared<ById>((experimentId, { id }, prisma) => hasRuns(experimentId, [id], prisma));
export const sharedRuns = shared<{ ids: string[] }>((experimentId, { ids }, prisma) =>
  hasRuns(experimentId, ids, prisma),
);

/** Every other export holds market data, or weights, which hold the prices' scaling. */
export function mayExport(viewer: Viewer, kind: unknown, query: Readonly<Record<string, unknown>>): boolean {
  return viewer.kind === 'person' || (kind === 'tables' && query.experiment === viewer.experimentId);
}

export const sharedExport: Rule<{ params: Record<string, unknown>; query: Record<string, unknown> }> = {
  refusal: NOT_SHARED,
  allows: (viewer, { params, query }) => mayExport(viewer, params.data, query),
};

export const sharedDownload: Rule<{ data: string; query: string }> = {
  refusal: NOT_SHARED,
  allows: (viewer, { data, query }) => mayExport(viewer, data, parse(query)),
};
