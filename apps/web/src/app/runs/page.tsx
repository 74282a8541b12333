export { RunsPage as default } from '@/run-table/runs-page';

export const metadata = { title: 'Runs' };
