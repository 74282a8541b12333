import type { Stock } from '@/stocks/stock-fields';
import { countOf } from '@/ui/format';
import type { Study } from './studies';

/** What a model is, and whether the chosen stocks have what it reads. */
export function modelHint({ description, reads }: Study['models'][number], chosen: readonly Stock[]): string {
  const lacking = reads.includes('queues') ? chosen.filter(({ queues }) => queues === 0) : [];
  if (lacking.length === 0) return description;
  const which = lacking.length === 1 ? `${lacking[0].symbol} lacks` : `${countOf(lacking.length, 'chosen stock')} lack`;
  return `${description} It needs broker queues, which ${which}.`;
}
