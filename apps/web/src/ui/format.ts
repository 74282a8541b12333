const COUNT = new Intl.NumberFormat('en', { maximumFractionDigits: 0 });
const THREE_PLACES = { minimumFractionDigits: 3, maximumFractionDigits: 3 };
const SCORE = new Intl.NumberFormat('en', { ...THREE_PLACES, signDisplay: 'negative' });
const GAIN = new Intl.NumberFormat('en', { ...THREE_PLACES, signDisplay: 'exceptZero' });
const FOUR_PLACES = { minimumFractionDigits: 4, maximumFractionDigits: 4 };
const BITS = new Intl.NumberFormat('en', { ...FOUR_PLACES, signDisplay: 'negative' });
const BITS_GAIN = new Intl.NumberFormat('en', { ...FOUR_PLACES, signDisplay: 'exceptZero' });
const DECIMAL = new Intl.NumberFormat('en', { maximumFractionDigits: 12 });
const NAMES = new Intl.Collator('en', { numeric: true });
const LIST = new Intl.ListFormat('en-GB');
const MOMENT = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

export const formatCount = (count: number): string => COUNT.format(count);
export const formatDecimal = (value: number): string => DECIMAL.format(value);
export const formatScore = (score: number): string => SCORE.format(score).replace('-', '−');
export const formatGain = (gain: number): string => GAIN.format(gain).replace('-', '−');
export const formatBits = (bits: number): string => BITS.format(bits).replace('-', '−');
export const formatBitsGain = (bits: number): string => BITS_GAIN.format(bits).replace('-', '−');
export const formatShare = (share: number): string => `${(100 * share).toFixed(1)}%`;
export const formatMoment = (iso: string): string => MOMENT.format(new Date(iso));
export const formatDays = (first: string, last: string): string => (first === last ? first : `${first} to ${last}`);

/** Orders names as people do: S2 before S10. */
export const compareNames = (a: string, b: string): number => NAMES.compare(a, b);

/** A figure with its 95% interval, each of which may be unknown. */
export interface Estimate {
  readonly value: number | null;
  readonly low: number | null;
  readonly high: number | null;
}

export function formatEstimate({ value }: Estimate, format: (value: number) => string): string {
  return value === null ? 'n/a' : format(value);
}

export function formatInterval({ low, high }: Estimate, format: (value: number) => string): string | undefined {
  return low === null || high === null ? undefined : `${format(low)} to ${format(high)}`;
}

/** A Date keeps only milliseconds, so the fraction of a second is copied from the text. */
export function formatClock(iso: string, timeZone: string): string {
  return new Date(iso).toLocaleTimeString('en-GB', { timeZone }) + (/\.\d+/.exec(iso)?.[0] ?? '');
}

export function countOf(count: number, noun: string): string {
  return `${formatCount(count)} ${noun}${count === 1 ? '' : 's'}`;
}

/** Like "A, B and 3 more". One more than `most` is named, since that is as short as counting it. */
export function listSome(names: readonly string[], most = 8): string {
  const rest = names.length > most + 1 ? [`${formatCount(names.length - most)} more`] : names.slice(most);
  return LIST.format([...names.slice(0, most), ...rest]);
}

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export function formatSeconds(seconds: number): string {
  if (seconds < 60) return `${seconds.toFixed(1)} s`;
  const whole = Math.round(seconds);
  const minutes = Math.floor(whole / 60);
  return minutes < 60 ? `${minutes} min ${whole % 60} s` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

/** For an estimate, which should not look exact. */
export function formatRoughSeconds(seconds: number): string {
  if (seconds < 60) return 'Under a minute';
  if (seconds < 90 * 60) return `About ${countOf(Math.round(seconds / 60), 'minute')}`;
  const hours = Math.round(seconds / 3600);
  return `About ${hours < 48 ? countOf(hours, 'hour') : countOf(Math.round(hours / 24), 'day')}`;
}

export function formatBytes(bytes: number): string {
  return bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
}
