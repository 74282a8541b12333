import type { Example } from './examples';

const LATEST = `{
  stocks(limit: 1) { symbol }
  searchExperiments(filter: { study: "price" }, limit: 1) { experiments { id } }
}`;

interface Latest {
  readonly stocks: { symbol: string }[];
  readonly searchExperiments: { experiments: { id: string }[] };
}

const lacking = (what: string, cure: string): never => {
  throw new Error(`This needs ${what}, and there is none yet. Run “${cure}” first.`);
};

const FILLERS: Record<string, (latest: Latest) => string> = {
  stock: ({ stocks }) => stocks.at(0)?.symbol ?? lacking('a stock', 'Simulate a market'),
  experiment: ({ searchExperiments: { experiments } }) =>
    experiments.at(0)?.id ?? lacking('a price experiment', 'Launch an experiment'),
  key: () => `graphiql-${Date.now()}`,
};

/** Values for an example's variables, from what is stored now. It throws an error whose message is fit to show. */
export async function variablesFor(
  { query }: Example,
  ask: (query: string) => Promise<unknown>,
): Promise<Record<string, string> | undefined> {
  const names = Object.keys(FILLERS).filter((name) => query.includes(`$${name}:`));
  if (names.length === 0) return undefined;
  const latest = (await ask(LATEST)) as Latest;
  return Object.fromEntries(names.map((name) => [name, FILLERS[name](latest)]));
}
