import { count, list } from '@lobscope/ml/comparison/wording';
import type { Author } from '../../experiments/author-type.js';
import type { Client } from '../client.js';
import { CommandError } from '../command-error.js';
import { inform } from '../terminal/print.js';

export const TERMINAL_ROWS = 20;
/** The most that the server gives at once. */
export const PAGE_SIZE = 1000;

export interface Paging {
  readonly limit?: number;
  readonly offset?: number;
  readonly all?: boolean;
  readonly json?: boolean;
}

export interface SharedFilters {
  readonly search?: string;
  readonly tag?: string[];
  readonly author?: string[];
  readonly mine?: boolean;
  readonly study?: string;
  readonly status?: string[];
  readonly stocks?: string[];
}

/** A program would not notice that a list was cut short, so only a person's is. */
export function limitOf({ limit, all, json }: Paging): number {
  return limit ?? (all || json || !process.stdout.isTTY ? Infinity : TERMINAL_ROWS);
}

/** For a list with the newest first, in which a launch between two pages repeats an item and loses none. */
export async function readPages<Item extends { id: string }>(
  paging: Paging,
  readPage: (page: { limit: number; offset: number }) => Promise<Item[]>,
): Promise<Item[]> {
  const most = limitOf(paging);
  const items = new Map<string, Item>();
  for (let offset = paging.offset ?? 0; ; offset += PAGE_SIZE) {
    const page = await readPage({ limit: Math.max(1, Math.min(PAGE_SIZE, most - items.size)), offset });
    for (const item of page) items.set(item.id, item);
    if (page.length < PAGE_SIZE || items.size >= most) return [...items.values()].slice(0, most);
  }
}

/** On standard error, so that a pipe gets only the table. */
export function informOfRest(unit: string, shown: number, total: number, { offset = 0 }: Paging): void {
  if (total === 0) return inform(`No ${unit}s were found.`);
  if (shown === total) return;
  const next = offset + shown < total ? ` For the next, add --offset ${offset + shown}; or --all.` : '';
  inform(`${shown} of ${count(total, unit)}.${next}`);
}

async function findAuthorIds(client: Client, { author, mine }: SharedFilters): Promise<string[] | undefined> {
  if (mine) return [(await client.request<{ me: Author }>('{ me { id } }')).me.id];
  if (!author) return undefined;
  const { runChoices } = await client.request<{ runChoices: { authors: Author[] } }>(
    '{ runChoices { authors { id name } } }',
  );
  return author.flatMap((who) => {
    const named = runChoices.authors.filter(
      ({ id, name }) => id === who || name.toLowerCase() === who.trim().toLowerCase(),
    );
    if (named.length > 0) return named.map(({ id }) => id);
    const others = list(
      runChoices.authors.map(({ name }) => name),
      20,
    );
    throw new CommandError(`Nobody called "${who}" has launched an experiment.${others && ` These have: ${others}.`}`);
  });
}

/** What `RunFilter` and `ExperimentFilter` have in common. */
export async function sharedFilter(client: Client, filters: SharedFilters): Promise<object> {
  const { search, tag: tags, study, status: statuses, stocks } = filters;
  return { search, tags, study, statuses, stocks, authorIds: await findAuthorIds(client, filters) };
}
