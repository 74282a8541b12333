import { formatCount } from '@lobscope/market/wording';

const AND = new Intl.ListFormat('en-GB');

export function count(amount: number, unit: string): string {
  return `${formatCount(amount)} ${unit}${amount === 1 ? '' : 's'}`;
}

export function list(names: readonly string[], most = 6): string {
  const distinct = [...new Set(names)];
  const rest = distinct.length > most ? [`${distinct.length - most} more`] : [];
  return AND.format([...distinct.slice(0, most), ...rest]);
}

export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** With a true minus sign, which lines up with a plus. What rounds to zero has neither, as on the dashboard. */
export function formatFixed(value: number, digits: number, isSigned = false): string {
  const size = Math.abs(value).toFixed(digits);
  if (Number(size) === 0) return size;
  return (value < 0 ? '−' : isSigned ? '+' : '') + size;
}

export const formatScore = (score: number): string => formatFixed(score, 3);
export const formatGain = (gain: number): string => formatFixed(gain, 3, true);
export const formatBits = (bits: number): string => formatFixed(bits, 4);
export const formatBitsGain = (bits: number): string => formatFixed(bits, 4, true);
