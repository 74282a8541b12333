export { SharedPage as default } from '@/sharing/shared-page';

export const metadata = { title: 'Shared results', robots: { index: false } };
