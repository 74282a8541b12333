export { PeoplePage as default } from '@/accounts/people-page';

export const metadata = { title: 'People' };
