export { BinPage as default } from '@/experiments/bin-page';

export const metadata = { title: 'Bin' };
