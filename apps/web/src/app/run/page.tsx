export { RunPage as default } from '@/runs/run-page';

export const metadata = { title: 'Run' };
