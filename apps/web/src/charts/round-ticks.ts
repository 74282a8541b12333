export interface RoundTicks {
  readonly ticks: number[];
  readonly domain: [number, number];
  readonly tickFormatter: (tick: number) => string;
}

/** Axis props with ticks 1, 2 or 5 times a power of ten apart, in about `steps` steps that cover the values. */
export function roundTicks(values: readonly number[], steps: number, leastSpan: number): RoundTicks {
  const low = values.reduce((least, value) => Math.min(least, value), values[0] ?? 0);
  const high = values.reduce((most, value) => Math.max(most, value), low + leastSpan);
  const rough = (high - low) / steps;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  const decimals = Math.max(0, Math.ceil(-Math.log10(step) - 1e-9));
  const first = Math.floor(low / step + 1e-9);
  const last = Math.ceil(high / step - 1e-9);
  const ticks = Array.from({ length: last - first + 1 }, (_, at) => Number(((first + at) * step).toFixed(decimals)));
  return {
    ticks,
    domain: [ticks[0], ticks[ticks.length - 1]],
    tickFormatter: (tick) => tick.toFixed(decimals).replace('-', '−'),
  };
}
