export { NewScanPage as default } from '@/alerts/new-scan-page';

export const metadata = { title: 'New scan' };
