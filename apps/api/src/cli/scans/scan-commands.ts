import { Option, type Command } from 'commander';
import { ALERTS_PER_DAY } from '../../alerts/scan-settings.js';
import { connect } from '../connect.js';
import { backendOption, detachOption, jsonOption, parseList, parseNumber } from '../options.js';
import { followLaunch, type Launch, type WaitOptions } from '../work/launch.js';
import { leadsCommand } from './leads-command.js';
import { alertsCommand, LISTED_ALERTS, ordersCommand } from './scan-alerts.js';

const LAUNCH = `mutation (
  $runId: ID!, $stocks: [String!], $sectors: [String!], $from: String, $to: String, $alertsPerDay: Float, $backend: String
) {
  launched: launchScan(
    runId: $runId, stocks: $stocks, sectors: $sectors, from: $from, to: $to, alertsPerDay: $alertsPerDay, backend: $backend
  ) { id status }
}`;

const csvOption = (): Option => new Option('--csv', 'print all of them as CSV').conflicts('json');

async function scanCommand(runId: string, { json, detach, ...settings }: WaitOptions): Promise<void> {
  await using client = await connect();
  await followLaunch(client, 'scan', client.request<Launch>(LAUNCH, { runId, ...settings }), { json, detach });
}

export function addScanCommands(program: Command): void {
  program
    .command('scan')
    .description('apply a trained detector to stored books, and wait for the ranked alerts')
    .argument('<run>', 'the id of a finished spoofing run')
    .option('--stocks <symbol...>', 'the stocks to scan', parseList)
    .option('--sectors <sector...>', 'adds every stock of these sectors')
    .option('--from <date>', 'the first day, like 2024-03-01 (default: the first stored)')
    .option('--to <date>', 'the last day (default: the last stored)')
    .option('--alerts-per-day <count>', `the budget for a stock-day (default: ${ALERTS_PER_DAY.usual})`, parseNumber)
    .addOption(backendOption('score'))
    .addOption(detachOption)
    .addOption(jsonOption)
    .action(scanCommand);

  program
    .command('alerts')
    .description("list or export a scan's alerts, the highest score first")
    .argument('<scan>', "the scan's id")
    .option('--stock <symbol>', "only this stock's")
    .addOption(new Option('--verdict <verdict>', 'only these').choices(['unreviewed', 'confirmed', 'dismissed']))
    .option(
      '--limit <count>',
      `at most 1000 (default: ${LISTED_ALERTS.table}, or ${LISTED_ALERTS.json} with --json)`,
      parseNumber,
    )
    .option('--offset <count>', 'how many to skip', parseNumber)
    .addOption(csvOption().conflicts(['limit', 'offset']))
    .addOption(jsonOption)
    .action(alertsCommand);

  program
    .command('orders')
    .description('list or export the orders involved in an alert')
    .argument('<alert>', "the alert's id")
    .addOption(csvOption())
    .addOption(jsonOption)
    .action(ordersCommand);

  program
    .command('leads')
    .description("list the brokers who may stand behind an alert, or who recur across a scan's alerts")
    .argument('<id>', 'the id of an alert or a scan')
    .addOption(csvOption())
    .addOption(jsonOption)
    .action(leadsCommand);
}
