import type { VariablesOf } from '@/api/graphql';
import type { BacktestQuery } from './backtest-query';

export const NUMBERS = [
  { name: 'orderSize', label: 'Order size', hint: 'In shares, up to what the book displays.' },
  { name: 'latencyMs', label: 'Latency (ms)', hint: 'An order fills on the first book from then on.' },
  { name: 'holdTicks', label: 'Holding time (ticks)', hint: 'By default, the run’s horizon.' },
  { name: 'threshold', label: 'Confidence threshold', hint: 'From 0 to 1. Leave it empty to have it chosen.' },
  { name: 'feeBps', label: 'Fee (basis points)', hint: 'Of each order’s value. One is 0.01%.' },
  { name: 'minimumFee', label: 'Minimum fee', hint: 'For each order, in the stock’s currency.' },
  { name: 'dutyBps', label: 'Stamp duty (basis points)', hint: 'By default, that of the stock’s market.' },
] as const;

export const DUTY_SIDES = { both: 'Buys and sells', buys: 'Buys', sells: 'Sells' };

const NAMES = [...NUMBERS.map(({ name }) => name), 'dutyOn', 'longOnly'] as const;

/** As the address and the form hold them. An empty one takes its default. */
export type SettingTexts = Record<(typeof NAMES)[number], string>;
type Settings = NonNullable<VariablesOf<typeof BacktestQuery>['settings']>;

export function textsIn(address: Pick<URLSearchParams, 'get'>): SettingTexts {
  return Object.fromEntries(NAMES.map((name) => [name, address.get(name)?.trim() ?? ''])) as SettingTexts;
}

function valueOf(name: keyof SettingTexts, text: string): string | number | boolean | undefined {
  if (name === 'dutyOn') return Object.hasOwn(DUTY_SIDES, text) ? text : undefined;
  if (name === 'longOnly') return text === 'true' || (text === 'false' ? false : undefined);
  const isReadable = name === 'holdTicks' ? /^\d{1,9}$/.test(text) : Number.isFinite(Number(text));
  return isReadable ? Number(text) : undefined;
}

/** The server checks their limits. A fault is text that could not even be sent, which must not pass for a default. */
export function readSettings(texts: SettingTexts): { settings: Settings; faults: (keyof SettingTexts)[] } {
  const given = NAMES.filter((name) => texts[name] !== '').map((name) => [name, valueOf(name, texts[name])] as const);
  return {
    settings: Object.fromEntries(given),
    faults: given.filter(([, value]) => value === undefined).map(([name]) => name),
  };
}
