/** Benjamini and Hochberg's: for each test, the lowest false-discovery rate at which it is flagged. */
export function qValues(pValues: readonly number[]): number[] {
  const order = [...pValues.keys()].sort((a, b) => pValues[b] - pValues[a]);
  const adjusted = [...pValues];
  let least = 1;
  order.forEach((test, larger) => {
    adjusted[test] = least = Math.min(least, (pValues[test] * order.length) / (order.length - larger));
  });
  return adjusted;
}
