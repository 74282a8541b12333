export { ExperimentPage as default } from '@/experiments/experiment-page';

export const metadata = { title: 'Experiment' };
