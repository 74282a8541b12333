const TWO_PLACES = new Intl.NumberFormat('en', {
  minimumFractionDigits: 2,
  maximumFractionDigits: 2,
  signDisplay: 'negative',
});
const COMPACT = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 3 });

/** For money and basis points. Text is rounded as the exact decimal that it is. */
export function formatAmount(amount: string | number | null): string {
  return amount === null ? 'n/a' : TWO_PLACES.format(amount as number | `${number}`).replace('-', '−');
}

export const formatAxisAmount = (amount: number): string => COMPACT.format(amount).replace('-', '−');
