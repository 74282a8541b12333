export { StockPage as default } from '@/stocks/stock-page';

export const metadata = { title: 'Stock' };
