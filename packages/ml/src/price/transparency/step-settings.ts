import { count, list } from '../../comparison/wording.js';
import { priceRunSettings, type PriceRunSettings, type PriceSpec } from '../settings.js';
import { stepNamed, stepsOf, type Disclosable } from './steps.js';

export interface Grouping {
  readonly name: string;
  readonly groups: readonly { readonly brokers: readonly number[] }[];
}

/** The runs that a stock gets for its curve. They differ only in their network, its schedule and what it is shown. */
export function stepRunSettings(spec: PriceSpec, stock: Disclosable, grouping?: Grouping): PriceRunSettings[] {
  const { hasQueues } = stock;
  const deepest = Math.min(spec.levels, stock.levels);
  const copied = grouping && {
    brokerGrouping: grouping.name,
    brokerGroups: grouping.groups.map(({ brokers }) => brokers),
  };
  return stepsOf({ levels: deepest, hasQueues }, spec.identityDelays).flatMap(
    ({ name, network, brokers, levels = deepest }) =>
      priceRunSettings({ ...spec, models: [network], levels }).map((settings) => ({
        ...settings,
        ...(brokers === 'group' && copied),
        model: name,
        needsQueues: hasQueues,
      })),
  );
}

/** What some stocks lack for the steps that a spec asks for, given those that they get. Undefined if nothing. */
export function describeLack(
  symbols: readonly string[],
  models: readonly string[],
  spec: Pick<PriceSpec, 'levels'>,
): string | undefined {
  const steps = [...new Set(models)].map((model) => stepNamed(model)!);
  const deepest = Math.max(...steps.map(({ levels = 0 }) => levels));
  const lacks = [
    deepest < spec.levels && `only ${count(deepest, 'level')}`,
    steps.every(({ levels }) => levels) && 'no broker queues',
  ].filter(Boolean);
  if (lacks.length === 0) return undefined;
  const [has, its] = symbols.length === 1 ? ['has', 'its'] : ['have', 'their'];
  const names = steps.map(({ name }) => name).join(', ');
  return `${list(symbols)} ${has} ${lacks.join(' and ')}, so ${its} steps are: ${names}.`;
}
