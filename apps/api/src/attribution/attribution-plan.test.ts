import { expect, test } from 'vitest';
import { requireOneMarket } from './attribution-plan.js';

const isSimulated = (symbol: string) => symbol.startsWith('SIM');
const run = (symbol: string, trainedOn?: string) => ({
  ...{ symbol, simulated: isSimulated(symbol) },
  application: trainedOn ? { trainedOn, simulated: isSimulated(trainedOn) } : null,
});

test('brokers are ranked only where their numbers mean the same throughout', () => {
  requireOneMarket([run('SIM1-01'), run('SIM1-02', 'SIM1-03')]);
  requireOneMarket([run('00700.HK'), run('00005.HK', '00700.HK')]);
  expect(() => requireOneMarket([run('SIM1-01'), run('SIM2-01')])).toThrow('in SIM1 and SIM2');
  expect(() => requireOneMarket([run('00700.HK', 'SIM1-01')])).toThrow('in real stocks and SIM1');
});
