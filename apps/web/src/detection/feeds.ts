import type { Stock } from '@/stocks/stock-fields';

export const FEED_TITLES: Record<Stock['feed'], string> = { events: 'Order events', snapshots: 'Snapshots' };
