export { ImportPage as default } from '@/imports/import-page';

export const metadata = { title: 'Import' };
