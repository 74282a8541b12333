/** Ids travel in query strings, since an exported site has no pages for ids made at run time. */
export const routes = {
  experiments: '/',
  stocks: '/stocks/',
  import: '/import/',
  stock: (symbol: string): string => `/stock/?symbol=${encodeURIComponent(symbol)}`,
  experiment: (id: string): string => `/experiment/?id=${encodeURIComponent(id)}`,
  run: (id: string): string => `/run/?id=${encodeURIComponent(id)}`,
  launch(symbols: string[] = []): string {
    const query = new URLSearchParams(symbols.map((symbol) => ['stock', symbol])).toString();
    return query ? `/launch/?${query}` : '/launch/';
  },
};
