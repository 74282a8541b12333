export { ScansPage as default } from '@/alerts/scans-page';

export const metadata = { title: 'Scans' };
