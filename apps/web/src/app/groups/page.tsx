export { GroupsPage as default } from '@/attribution/groups-page';

export const metadata = { title: 'Groups of brokers' };
