import { sum } from '@lobscope/market/arithmetic';
import { groupName } from '@lobscope/ml/comparison/contrasts';
import { scoreConfusion, type Scores } from '@lobscope/ml/metrics/classification';
import { isExternal } from '@lobscope/ml/price/external/naming';
import { LRUCache } from 'lru-cache';
import { sumBy, viewGroup } from '../comparisons/score-rows.js';
import type { SummedGroup } from '../comparisons/score-sums.js';
import { batchBy } from '../database/batching.js';
import type { PrismaClient } from '../generated/client.js';
import { runCondition } from '../runs/run-filter.js';
import type { ExperimentService } from './experiment-service.js';
import type { Grouping, ScoreGroup } from './experiment-types.js';

const MOST_KEPT_EXPERIMENTS = 2000;

type OwnedGroup = ScoreGroup & { readonly experimentId: string };

/** The list of experiments asks for overall scores every few seconds, so those are kept until the finished runs change. */
export class ScoreService {
  private readonly overall = new LRUCache<string, { mark: string; groups: ScoreGroup[] }>({
    max: MOST_KEPT_EXPERIMENTS,
  });

  private readonly readers = { stock: this.reader('stock'), sector: this.reader('sector'), all: this.reader('all') };

  constructor(
    private readonly prisma: PrismaClient,
    private readonly experiments: ExperimentService,
  ) {}

  async of(id: string, by: Grouping): Promise<ScoreGroup[]> {
    if (by !== 'all') return this.readers[by](id);
    const [mark, counts] = await Promise.all([this.experiments.finishedMark(id), this.experiments.runCounts(id)]);
    const kept = this.overall.get(id);
    if (kept?.mark === mark) return kept.groups;
    const groups = counts.finished > 0 ? await this.readers.all(id) : [];
    // The mark may come back after an upload's removal or a restoration, so only what matches it is kept.
    if (sum(groups.map(({ runs }) => runs)) === counts.finished) this.overall.set(id, { mark, groups });
    return groups;
  }

  private reader(by: Grouping): (experimentId: string) => Promise<OwnedGroup[]> {
    return batchBy<OwnedGroup>(
      ({ experimentId }) => experimentId,
      async (experimentIds) => {
        const condition = runCondition({ experimentIds, study: 'price' });
        const place = by === 'all' ? [] : [by];
        const { groups, variants } = await sumBy(this.prisma, condition, ['experiment', 'model', 'horizon', ...place]);
        return groups.map((group) => {
          const row = viewGroup(group, variants);
          const { test, momentum, majority } = group.means;
          return {
            ...row,
            experimentId: row.experimentId!,
            model: row.model!,
            horizon: row.horizon!,
            group: groupName({ stock: row.stock!, sector: row.sector }, by),
            external: isExternal(row.model!),
            test: toScores(test),
            baselines: { momentum: toScores(momentum), majority: toScores(majority) },
          };
        });
      },
    );
  }
}

/** The matrix is a sum over the stocks, while each counts the same in the means. */
function toScores({ confusion, ...means }: SummedGroup['means'][string]): Scores {
  const rows = [0, 3, 6].map((first) => confusion.slice(first, first + 3));
  return { ...scoreConfusion(rows), ...means } as Scores;
}
