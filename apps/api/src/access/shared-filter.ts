import type { RunFilter } from '../runs/run-filter.js';
import type { Rule } from './rules.js';

/** People, and a guest whose filter names their experiment alone, and nothing that would tell of its author or tags. */
export const sharedFilter: Rule<{ filter?: RunFilter | null }> = {
  refusal: "A share link opens only its experiment's results. Give its id in experimentIds, and no tags or authors.",
  allows(viewer, { filter }) {
    if (viewer.kind === 'person') return true;
    const { experimentIds, tags, authorIds } = filter ?? {};
    return experimentIds?.length === 1 && experimentIds[0] === viewer.experimentId && !tags && !authorIds;
  },
};
