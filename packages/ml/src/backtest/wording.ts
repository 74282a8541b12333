import { formatFixed } from '../comparison/wording.js';

const CENTS = new Intl.NumberFormat('en-US', {
  minimumFractionDigits: 2,
  maximumFractionDigits: 2,
  signDisplay: 'negative',
});

/** To the nearest cent. Text is rounded as the decimal that it is, never through a double. */
export function formatMoney(amount: string | number): string {
  return CENTS.format(amount as number | `${number}`).replace('-', '−');
}

export const formatBps = (bps: number): string => formatFixed(bps, 2);
