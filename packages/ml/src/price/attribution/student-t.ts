/** The chance that Student's t exceeds `t`. For whole degrees of freedom it is a finite series in the angle. */
export function upperTail(t: number, degrees: number): number {
  const angle = Math.atan(t / Math.sqrt(degrees));
  const [sine, cosine] = [Math.sin(angle), Math.cos(angle)];
  const isOdd = degrees % 2 === 1;
  let [series, term] = [0, isOdd ? cosine : 1];
  for (let power = Number(isOdd); power <= degrees - 2; power += 2) {
    series += term;
    term *= (cosine * cosine * (power + 1)) / (power + 2);
  }
  const within = isOdd ? (2 / Math.PI) * (angle + sine * series) : sine * series;
  // Rounding leaves nothing below this, and a p-value of 0 would claim certainty.
  return Math.min(1, Math.max(Number.EPSILON, (1 - within) / 2));
}

/** The t that is exceeded with this chance, which is under a half. */
export function criticalValue(tail: number, degrees: number): number {
  let [low, high] = [0, 1000];
  while (high - low > 1e-9) {
    const middle = (low + high) / 2;
    if (upperTail(middle, degrees) > tail) low = middle;
    else high = middle;
  }
  return low;
}
