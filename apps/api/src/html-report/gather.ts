import type { Viewer } from '../accounts/viewer.js';
import { specShownTo } from '../experiments/shown-spec.js';
import type { PrismaClient } from '../generated/client.js';
import { VERSION } from '../installation.js';
import type { StudyReport } from '../reports/built-report.js';
import type { RunService } from '../runs/run-service.js';
import type { Annotations, Dossier } from './dossier.js';
import { gatherCurves } from './gather-curves.js';
import { environmentTable, fingerprintTable, splitTable } from './run-tables.js';

const MOST_COMMENTS = 100;

async function readAnnotations(prisma: PrismaClient, id: string): Promise<Annotations> {
  const author = { select: { name: true } };
  const row = await prisma.experiment.findUniqueOrThrow({
    where: { id },
    select: {
      author,
      tags: true,
      notes: true,
      comments: { select: { author, text: true, createdAt: true }, orderBy: { id: 'desc' }, take: MOST_COMMENTS },
      _count: { select: { comments: true } },
    },
  });
  return {
    author: row.author.name,
    tags: row.tags,
    notes: row.notes,
    comments: row.comments.map((comment) => ({ ...comment, author: comment.author.name })).reverse(),
    omittedComments: row._count.comments - row.comments.length,
  };
}

/** Reads what stands around an experiment's report. A guest's annotations are never read. */
export async function gatherDossier(
  sources: { readonly prisma: PrismaClient; readonly runs: RunService },
  id: string,
  report: StudyReport,
  viewer: Viewer,
): Promise<Dossier> {
  const { prisma } = sources;
  const { name, study, spec, createdAt } = await prisma.experiment.findUniqueOrThrow({ where: { id } });
  const runs = await sources.runs.ofExperiment(id);
  const finished = runs.filter(({ status }) => status === 'finished');
  const builtIn = runs.filter(({ external }) => !external);
  const settings = new Set(builtIn.map((run) => JSON.stringify({ ...run.settings, seed: undefined })));
  const byStatus = [...Map.groupBy(runs, ({ status }) => status)];
  return {
    id,
    name,
    study,
    report,
    spec: specShownTo(viewer, spec),
    launchedAt: createdAt,
    exportedAt: new Date(),
    version: VERSION,
    annotations: viewer.kind === 'person' ? await readAnnotations(prisma, id) : null,
    runsByStatus: Object.fromEntries(byStatus.map(([status, some]) => [status, some.length])),
    settings: [...settings].map((each) => JSON.parse(each) as object),
    seeds: [...new Set(builtIn.map(({ seed }) => seed))],
    trainedOn: builtIn[0]?.application?.trainedOn,
    curves: await gatherCurves(sources.runs, finished),
    split: splitTable(finished),
    fingerprints: await fingerprintTable(prisma, finished),
    environments: environmentTable(finished),
  };
}
