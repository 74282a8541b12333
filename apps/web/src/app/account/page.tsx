export { AccountPage as default } from '@/accounts/account-page';

export const metadata = { title: 'Your account' };
