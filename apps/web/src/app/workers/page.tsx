export { WorkersPage as default } from '@/workers/workers-page';

export const metadata = { title: 'Workers' };
