type Values = Record<string, string | undefined>;

function withQuery(path: string, values: Values): string {
  const query = new URLSearchParams(Object.entries(values).flatMap(([name, value]) => (value ? [[name, value]] : [])));
  return query.size > 0 ? `${path}?${query}` : path;
}

/** Ids travel in query strings, since an exported site has no pages for ids made at run time. */
export const routes = {
  experiments: '/',
  stocks: '/stocks/',
  import: '/import/',
  bin: '/bin/',
  account: '/account/',
  people: '/people/',
  workers: '/workers/',
  stock: (symbol: string): string => `/stock/?symbol=${encodeURIComponent(symbol)}`,
  experiment: (id: string): string => `/experiment/?id=${encodeURIComponent(id)}`,
  run: (id: string): string => `/run/?id=${encodeURIComponent(id)}`,
  /** Both take a `RunFilter`. */
  runs: (filter?: object): string => withQuery('/runs/', { filter: filter && JSON.stringify(filter) }),
  compare: (filter?: object): string => withQuery('/compare/', { filter: filter && JSON.stringify(filter) }),
  explorer: (view: { symbol: string; date?: string; time?: string; run?: string; scan?: string }): string =>
    withQuery('/explorer/', view),
  backtest: (runId: string): string => withQuery('/backtest/', { run: runId }),
  experimentBacktest: (experimentId: string): string => withQuery('/backtest/', { experiment: experimentId }),
  clone: (experimentId: string): string => withQuery('/launch/', { clone: experimentId }),
  attribution: (id: string): string => withQuery('/attribution/', { id }),
  groups: '/groups/',
  graphiql: '/graphiql/',
  scans: '/scans/',
  newScan: (runId?: string): string => withQuery('/scan/new/', { run: runId }),
  scan: (id: string, filter: Values = {}): string => withQuery('/scan/', { id, ...filter }),
  alert: (id: string, filter: Values = {}): string => withQuery('/alert/', { id, ...filter }),
  launch(symbols: string[] = []): string {
    const query = new URLSearchParams(symbols.map((symbol) => ['stock', symbol])).toString();
    return query ? `/launch/?${query}` : '/launch/';
  },
};
