import { count } from '@lobscope/ml/comparison/wording';
import { InvalidArgumentError, Option, type Command } from 'commander';
import type { BrokerGrouping, BrokerGroupInput } from '../../brokers/grouping-types.js';
import type { Client } from '../client.js';
import { CommandError } from '../command-error.js';
import { connect } from '../connect.js';
import { backendOption, detachOption, jsonOption, parseList, parseNumber } from '../options.js';
import { print, printJson } from '../terminal/print.js';
import { printTable } from '../terminal/table.js';
import { followLaunch, type Launch, type WaitOptions } from '../work/launch.js';

const LAUNCH = `mutation (
  $experimentId: ID!, $model: String, $horizon: Int, $stocks: [String!], $grouping: String, $falseDiscoveryRate: Float,
  $backend: String
) {
  launched: launchAttribution(
    experimentId: $experimentId, model: $model, horizon: $horizon, stocks: $stocks, grouping: $grouping,
    falseDiscoveryRate: $falseDiscoveryRate, backend: $backend
  ) { id status }
}`;

const GROUPING = '{ name groups { name members brokers } }';
const SAVE = `mutation ($name: String!, $groups: [BrokerGroupInput!]!) {
  grouping: saveBrokerGrouping(name: $name, groups: $groups) ${GROUPING}
}`;
const DELETE = `mutation ($name: String!) { grouping: deleteBrokerGrouping(name: $name) ${GROUPING} }`;
const LIST = `query ($name: String) { groupings: brokerGroupings(search: $name) ${GROUPING} }`;

async function brokersCommand(experimentId: string, { json, detach, ...settings }: WaitOptions): Promise<void> {
  await using client = await connect();
  const launching = client.request<Launch>(LAUNCH, { experimentId, ...settings });
  await followLaunch(client, 'attribution', launching, { json, detach });
}

function parseGroup(text: string, earlier: BrokerGroupInput[] = []): BrokerGroupInput[] {
  const at = text.indexOf('=');
  if (at < 0) throw new InvalidArgumentError('Give a name, = and the members, like "Retail=18, 26".');
  return [...earlier, { name: text.slice(0, at), members: text.slice(at + 1) }];
}

interface GroupsOptions {
  readonly group?: BrokerGroupInput[];
  readonly delete?: boolean;
  readonly json?: boolean;
}

async function changeOrList(
  client: Client,
  name: string | undefined,
  options: GroupsOptions,
): Promise<BrokerGrouping[]> {
  const { group: groups } = options;
  if (!groups && !options.delete)
    return (await client.request<{ groupings: BrokerGrouping[] }>(LIST, { name })).groupings;
  if (!name) throw new CommandError('Give the name of the grouping.');
  return [(await client.request<{ grouping: BrokerGrouping }>(groups ? SAVE : DELETE, { name, groups })).grouping];
}

async function groupsCommand(name: string | undefined, options: GroupsOptions): Promise<void> {
  await using client = await connect();
  const groupings = await changeOrList(client, name, options);
  if (options.json) return printJson({ groupings });
  if (options.delete) return print(`Deleted ${groupings[0].name}, with ${count(groupings[0].groups.length, 'group')}.`);
  if (groupings.length === 0) return print(`There is no ${name ? 'such ' : ''}grouping of brokers.`);
  printTable(
    groupings.flatMap(({ name: Grouping, groups }) =>
      groups.map((group) => ({ Grouping, Group: group.name, Brokers: group.brokers.length })),
    ),
  );
}

export function addBrokerCommands(program: Command): void {
  program
    .command('brokers')
    .description("rank brokers and firms by what masking them costs an experiment's runs")
    .argument('<experiment>', "the experiment's id")
    .option('--model <model>', '(default: its first that reads identities)')
    .option('--horizon <ticks>', '(default: its first)', parseNumber)
    .option('--stocks <symbol...>', 'pool only these', parseList)
    .option('--grouping <name>', 'also mask each group of this saved grouping')
    .option('--false-discovery-rate <share>', 'the share of flags that may be false (default: 0.05)', parseNumber)
    .addOption(backendOption('score'))
    .addOption(detachOption)
    .addOption(jsonOption)
    .action(brokersCommand);

  program
    .command('groups')
    .description('list, save or delete groupings of brokers')
    .argument('[name]', "a grouping's name")
    .option(
      '--group <name=members>',
      'save it with this group, of numbers, ranges and firms; repeat for each',
      parseGroup,
    )
    .addOption(new Option('--delete', 'delete it').conflicts('group'))
    .addOption(jsonOption)
    .action(groupsCommand);
}
