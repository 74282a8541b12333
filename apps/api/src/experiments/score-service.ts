import { LRUCache } from 'lru-cache';
import type { RunService } from '../runs/run-service.js';
import type { ExperimentService } from './experiment-service.js';
import type { Grouping, ScoreGroup } from './experiment-types.js';
import { groupScores } from './score-groups.js';

const MOST_KEPT_EXPERIMENTS = 200;

/** The list of experiments asks for overall scores every few seconds, so those are kept until the finished runs change. */
export class ScoreService {
  private readonly overall = new LRUCache<string, { finished: string; groups: ScoreGroup[] }>({
    max: MOST_KEPT_EXPERIMENTS,
  });

  constructor(
    private readonly experiments: ExperimentService,
    private readonly runs: RunService,
  ) {}

  async of(id: string, by: Grouping): Promise<ScoreGroup[]> {
    if (by !== 'all') return groupScores(await this.runs.finishedOf(id), by);
    const finished = await this.experiments.finishedMark(id);
    const kept = this.overall.get(id);
    if (kept?.finished === finished) return kept.groups;
    const groups = groupScores(await this.runs.finishedOf(id), by);
    this.overall.set(id, { finished, groups });
    return groups;
  }
}
