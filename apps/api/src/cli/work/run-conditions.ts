import { InvalidArgumentError } from 'commander';
import type { Client } from '../client.js';
import { parseList, parseNumber } from '../options.js';

export interface Condition {
  readonly name: string;
  readonly oneOf?: string[];
  readonly noneOf?: string[];
  readonly atLeast?: number;
  readonly atMost?: number;
}

export function parseCondition(text: string, earlier: Condition[] = []): Condition[] {
  const [, name, operator, value] = /^\s*([\w.-]+)\s*(=|!=|>=|<=)\s*([^=\s].*)$/.exec(text) ?? [];
  if (!name) {
    throw new InvalidArgumentError(
      'Give a name, then =, !=, >= or <=, and a value: like "f1>=0.5", in quotes for the shell.',
    );
  }
  const values = parseList(value).map((each) => each.trim());
  if (operator === '=') return [...earlier, { name, oneOf: values }];
  if (operator === '!=') return [...earlier, { name, noneOf: values }];
  return [...earlier, { name, [operator === '>=' ? 'atLeast' : 'atMost']: parseNumber(value.trim()) }];
}

/** The server takes settings and scores apart, and names the choices where it knows neither. */
export async function sortConditions(
  client: Client,
  conditions: readonly Condition[],
): Promise<{ settings?: Condition[]; scores?: Condition[] }> {
  if (conditions.length === 0) return {};
  const { runChoices } = await client.request<{ runChoices: { settings: { name: string; title: string }[] } }>(
    '{ runChoices { settings { name title } } }',
  );
  const { finderOf } = await import('../../run-search/names.js');
  const findSetting = finderOf(runChoices.settings.map(({ name, title }) => ({ name, aliases: [title, `${name}s`] })));
  return Object.groupBy(conditions, ({ name, oneOf, noneOf }) =>
    oneOf || noneOf || findSetting(name) ? 'settings' : 'scores',
  );
}
