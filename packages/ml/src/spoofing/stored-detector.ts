import { flattenParameters, nameParameters, type NamedArrays } from '../engine/safetensors.js';
import { openWeights, storeWeights } from '../study/stored-weights.js';
import type { RowShape } from './data/rows.js';
import type { Scaler } from './data/scaler.js';
import type { DetectorState } from './detectors/detector.js';
import { buildNetworks, type Networks } from './networks.js';
import type { Weights } from './representation.js';
import type { SpoofingRunSettings } from './settings.js';

/** Stored weights mean nothing once an encoder's layers or a row's columns change, so such a change needs a new format. */
const FORMAT = 'lobscope-spoofing-detector/1';

/** What validation data with nothing injected says about thresholds. */
export interface QuietRecord {
  readonly stockDays: number;
  /** As `thresholdsByAlerts` gives them. */
  readonly thresholds: Float32Array;
}

/** All that a scan needs. */
export interface TrainedDetector {
  readonly settings: SpoofingRunSettings;
  readonly networks: Networks;
  readonly weights: Weights;
  readonly state: DetectorState;
  readonly stocks: readonly { readonly symbol: string; readonly scaler: Scaler; readonly quiet: QuietRecord }[];
  /** Of all the stocks together. */
  readonly quiet: QuietRecord;
}

interface Description {
  readonly settings: SpoofingRunSettings;
  readonly shape: RowShape;
  readonly stocks: { symbol: string; scaler: Scaler; stockDays: number }[];
}

function under(group: string, arrays: NamedArrays): NamedArrays {
  return Object.fromEntries(Object.entries(arrays).map(([name, array]) => [`${group}/${name}`, array]));
}

function within(group: string, arrays: NamedArrays): NamedArrays {
  const entries = Object.entries(arrays).filter(([name]) => name.startsWith(`${group}/`));
  return Object.fromEntries(entries.map(([name, array]) => [name.slice(group.length + 1), array]));
}

export function storeDetector({
  settings,
  networks,
  weights,
  state,
  stocks,
  quiet,
}: TrainedDetector): Uint8Array<ArrayBuffer> {
  const description: Description = {
    settings,
    shape: networks.shape,
    stocks: stocks.map(({ symbol, scaler, quiet }) => ({ symbol, scaler, stockDays: quiet.stockDays })),
  };
  const parametersOf = (name: keyof Weights): NamedArrays =>
    networks[name] && weights[name] ? under(name, nameParameters(networks[name].layout, weights[name])) : {};
  const records = [['all', quiet] as const, ...stocks.map(({ quiet }, at) => [at, quiet] as const)];
  const thresholds = records.map(
    ([name, { thresholds: values }]) => [name, { shape: [values.length] as number[], values }] as const,
  );
  return storeWeights(FORMAT, description, {
    ...parametersOf('book'),
    ...parametersOf('main'),
    ...under('detector', state),
    ...under('thresholds', Object.fromEntries(thresholds)),
  });
}

export async function loadDetector(bytes: Uint8Array): Promise<TrainedDetector> {
  const { description, arrays } = openWeights(FORMAT, bytes);
  const { settings, shape, stocks } = description as Description;
  const networks = await buildNetworks(settings, shape);
  const weightsOf = (name: keyof Weights): Float32Array | undefined =>
    networks[name] && flattenParameters(networks[name].layout, within(name, arrays));
  const thresholds = within('thresholds', arrays);
  return {
    settings,
    networks,
    weights: { book: weightsOf('book'), main: weightsOf('main') },
    state: within('detector', arrays),
    stocks: stocks.map(({ symbol, scaler, stockDays }, at) => ({
      symbol,
      scaler,
      quiet: { stockDays, thresholds: thresholds[at].values },
    })),
    quiet: { stockDays: stocks.reduce((sum, { stockDays }) => sum + stockDays, 0), thresholds: thresholds.all.values },
  };
}
