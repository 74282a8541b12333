const COUNT = new Intl.NumberFormat('en', { maximumFractionDigits: 0 });
const THREE_PLACES = { minimumFractionDigits: 3, maximumFractionDigits: 3 };
const SCORE = new Intl.NumberFormat('en', { ...THREE_PLACES, signDisplay: 'negative' });
const GAIN = new Intl.NumberFormat('en', { ...THREE_PLACES, signDisplay: 'exceptZero' });
const DECIMAL = new Intl.NumberFormat('en', { maximumFractionDigits: 12 });
const MOMENT = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

export const formatCount = (count: number): string => COUNT.format(count);
export const formatDecimal = (value: number): string => DECIMAL.format(value);
export const formatScore = (score: number): string => SCORE.format(score).replace('-', '−');
export const formatGain = (gain: number): string => GAIN.format(gain).replace('-', '−');
export const formatShare = (share: number): string => `${(100 * share).toFixed(1)}%`;
export const formatMoment = (iso: string): string => MOMENT.format(new Date(iso));
export const formatDays = (first: string, last: string): string => (first === last ? first : `${first} to ${last}`);

export function countOf(count: number, noun: string): string {
  return `${formatCount(count)} ${noun}${count === 1 ? '' : 's'}`;
}

export function formatSeconds(seconds: number): string {
  if (seconds < 60) return `${seconds.toFixed(1)} s`;
  const whole = Math.round(seconds);
  const minutes = Math.floor(whole / 60);
  return minutes < 60 ? `${minutes} min ${whole % 60} s` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

export function formatBytes(bytes: number): string {
  return bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
}
