export { LaunchPage as default } from '@/launch/launch-page';

export const metadata = { title: 'Launch' };
