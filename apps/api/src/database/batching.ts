import DataLoader from 'dataloader';

/**
 * Fetches the rows of many parents in one query. Nothing is cached, so one loader serves every request and a
 * subscription never sees an old value.
 */
export function batchBy<Row>(
  keyOf: (row: Row) => string | null,
  fetch: (keys: string[]) => Promise<Row[]>,
): (key: string) => Promise<Row[]> {
  const loader = new DataLoader<string, Row[]>(
    async (keys) => {
      const groups = Map.groupBy(await fetch([...new Set(keys)]), keyOf);
      return keys.map((key) => groups.get(key) ?? []);
    },
    { cache: false },
  );
  return (key) => loader.load(key);
}
