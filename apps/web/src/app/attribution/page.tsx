export { AttributionPage as default } from '@/attribution/attribution-page';

export const metadata = { title: 'Which brokers matter' };
