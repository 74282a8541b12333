export { AlertPage as default } from '@/alerts/alert-page';

export const metadata = { title: 'Alert' };
