import { DEFAULT_MARKET } from '@lobscope/market/simulation/market';
import { Option, type Command } from 'commander';
import type { SimulationInput } from '../../imports/import-types.js';
import { connect } from '../connect.js';
import { jsonOption, parseNumber } from '../options.js';
import { reportImport, type Started } from './import-report.js';

const SIMULATE = 'mutation ($input: SimulationInput!) { started: simulateMarket(input: $input) { id } }';

async function simulateCommand({ json, ...input }: SimulationInput & { json?: boolean }): Promise<void> {
  await using client = await connect();
  await reportImport(client, client.request<Started>(SIMULATE, { input }), { activity: 'simulated', json });
}

export function addSimulateCommand(program: Command): void {
  program
    .command('simulate')
    .description('simulate a Hong Kong market with brokers, and store its stocks')
    .option('--stocks <count>', `(default: ${DEFAULT_MARKET.stocks})`, parseNumber)
    .option('--days <count>', `(default: ${DEFAULT_MARKET.days})`, parseNumber)
    .option('--ticks-per-day <count>', `(default: ${DEFAULT_MARKET.ticksPerDay})`, parseNumber)
    .option(
      '--informed <share>',
      `the share of brokers that are informed (default: ${DEFAULT_MARKET.informed})`,
      parseNumber,
    )
    .addOption(new Option('--exchangeable', 'the same books, with identities dealt at random').conflicts('informed'))
    .option('--seed <number>', `also names the stocks (default: ${DEFAULT_MARKET.seed})`, parseNumber)
    .option('--replace', 'overwrite a market with this seed and other settings')
    .addOption(jsonOption)
    .action(simulateCommand);
}
