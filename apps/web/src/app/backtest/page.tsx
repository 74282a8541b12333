export { BacktestPage as default } from '@/backtest/backtest-page';

export const metadata = { title: 'Backtest' };
