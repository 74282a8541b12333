/** A tick is counted among its day's usable ticks, from 0. Times cannot name a sample, since they repeat. */
interface SampleId {
  readonly symbol: string;
  readonly horizon: number;
  readonly day: string;
  readonly tickOfDay: number;
}

/** Like `00700.HK:k20:2024-01-02:1234`. It stays the same whatever other days the stock has. */
export function formatSampleId({ symbol, horizon, day, tickOfDay }: SampleId): string {
  return `${symbol}:k${horizon}:${day}:${tickOfDay}`;
}

/** Cuts an id into what a day's samples share, and the tick. */
export function splitSampleId(id: string): { ofDay: string; tickOfDay: number } {
  const cut = id.lastIndexOf(':') + 1;
  const tick = id.slice(cut);
  return { ofDay: id.slice(0, cut), tickOfDay: /^\d+$/.test(tick) ? Number(tick) : NaN };
}
