export const MINUTE_NS = 60e9;
export const DAY_SECONDS = 86_400;
export const DAY_MS = DAY_SECONDS * 1000;
export const DAY_NS = DAY_SECONDS * 1e9;

/** A time since 1970. It is in two parts, since that many nanoseconds do not fit a double. */
export interface Stamp {
  readonly seconds: number;
  readonly nanoseconds: number;
}

export function compareStamps(a: Stamp, b: Stamp): number {
  return a.seconds - b.seconds || a.nanoseconds - b.nanoseconds;
}

export function stampNs({ seconds, nanoseconds }: Stamp): bigint {
  return BigInt(seconds) * 1_000_000_000n + BigInt(nanoseconds);
}

/** Like 2024-01-31 09:30:00.25, on the stamp's own clock. */
export function formatStamp({ seconds, nanoseconds }: Stamp): string {
  const fraction = `.${String(nanoseconds).padStart(9, '0')}`.replace(/\.?0*$/, '');
  return new Date(seconds * 1000).toISOString().slice(0, 19).replace('T', ' ') + fraction;
}

/** Midnight in UTC of a date like 2024-01-31. */
export function utcMidnightNs(day: string): bigint {
  return BigInt(Date.parse(day)) * 1_000_000n;
}
