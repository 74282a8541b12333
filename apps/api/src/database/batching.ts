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

/** Like `batchBy`, for a field with arguments: one query for all of the parents that give it the same ones. */
export function batchWith<Row, Args>(
  keyOf: (row: Row) => string | null,
  fetch: (keys: string[], args: Args) => Promise<Row[]>,
): (key: string, args: Args) => Promise<Row[]> {
  const gathering = new Map<string, (key: string) => Promise<Row[]>>();
  return (key, args) => {
    const name = JSON.stringify(args);
    const load =
      gathering.get(name) ??
      batchBy(keyOf, (keys) => {
        gathering.delete(name);
        return fetch(keys, args);
      });
    gathering.set(name, load);
    return load(key);
  };
}
