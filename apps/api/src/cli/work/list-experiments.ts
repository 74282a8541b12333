import { connect } from '../connect.js';
import { printJson } from '../terminal/print.js';
import { formatMinute, markSimulated, printTable } from '../terminal/table.js';
import { informOfRest, readPages, sharedFilter, type Paging, type SharedFilters } from './listing.js';
import { EXPERIMENT_FIELDS, type ListedExperiment } from './show-experiment.js';

const SEARCH = `query ($filter: ExperimentFilter, $limit: Int, $offset: Int) {
  found: searchExperiments(filter: $filter, limit: $limit, offset: $offset) { total experiments { ${EXPERIMENT_FIELDS} } }
}`;

interface Found {
  readonly found: { readonly total: number; readonly experiments: ListedExperiment[] };
}

export async function listExperiments(options: SharedFilters & Paging): Promise<void> {
  await using client = await connect();
  const filter = await sharedFilter(client, options);
  let total = 0;
  const experiments = await readPages(options, async (page) => {
    const { found } = await client.request<Found>(SEARCH, { filter, ...page });
    total = found.total;
    return found.experiments;
  });
  if (options.json) return printJson({ total, experiments });
  const rows = experiments.map(({ id, name, simulated, study, status, runCounts, createdAt, author, tags }) => ({
    Id: id,
    Name: markSimulated(name, simulated),
    Study: study,
    Status: status,
    Finished: runCounts.finished,
    Runs: runCounts.total,
    Launched: formatMinute(createdAt),
    Author: author.name,
    Tags: tags.join(', '),
  }));
  if (rows.length > 0) printTable(rows, { labels: 2, optional: ['Finished', 'Author', 'Study', 'Tags', 'Launched'] });
  informOfRest('experiment', rows.length, total, options);
}
