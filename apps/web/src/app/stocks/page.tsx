export { StocksPage as default } from '@/stocks/stocks-page';

export const metadata = { title: 'Stocks' };
