/** At most `most` of the items: the middle one of each equal part. */
export function evenlySpaced<Item>(items: readonly Item[], most: number): Item[] {
  const length = Math.min(items.length, most);
  return Array.from({ length }, (_, at) => items[Math.floor(((at + 0.5) * items.length) / length)]);
}
