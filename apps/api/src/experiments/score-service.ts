import { LRUCache } from 'lru-cache';
import type { RunService } from '../runs/run-service.js';
import type { ExperimentService } from './experiment-service.js';
import type { Grouping, ScoreGroup } from './experiment-types.js';
import { groupScores } from './score-groups.js';

const MOST_KEPT_EXPERIMENTS = 2000;

/** The list of experiments asks for overall scores every few seconds, so those are kept until the finished runs change. */
export class ScoreService {
  private readonly overall = new LRUCache<string, { mark: string; groups: ScoreGroup[] }>({
    max: MOST_KEPT_EXPERIMENTS,
  });

  constructor(
    private readonly experiments: ExperimentService,
    private readonly runs: RunService,
  ) {}

  async of(id: string, by: Grouping): Promise<ScoreGroup[]> {
    if (by !== 'all') return groupScores(await this.runs.finishedOf(id), by);
    const [mark, counts] = await Promise.all([this.experiments.finishedMark(id), this.experiments.runCounts(id)]);
    const kept = this.overall.get(id);
    if (kept?.mark === mark) return kept.groups;
    const runs = counts.finished > 0 ? await this.runs.finishedOf(id) : [];
    const groups = groupScores(runs, by);
    // The mark may come back after an upload's removal or a restoration, so only what matches it is kept.
    if (runs.length === counts.finished) this.overall.set(id, { mark, groups });
    return groups;
  }
}
