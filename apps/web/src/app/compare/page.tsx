export { ComparePage as default } from '@/compare/compare-page';

export const metadata = { title: 'Compare' };
