export { ExplorerPage as default } from '@/explorer/explorer-page';

export const metadata = { title: 'Book explorer' };
