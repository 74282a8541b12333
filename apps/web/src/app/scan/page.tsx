export { ScanPage as default } from '@/alerts/scan-page';

export const metadata = { title: 'Scan' };
