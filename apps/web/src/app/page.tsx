export { ExperimentsPage as default } from '@/experiments/experiments-page';

export const metadata = { title: 'Experiments · lobscope' };
