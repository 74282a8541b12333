import type { StampDuty } from '@lobscope/market/markets/market';

/** Money is in the currency of the stock's prices. A basis point is 0.01% of an order's value. */
export interface BacktestSettings {
  readonly orderSize: number;
  readonly latencyMs: number;
  readonly holdTicks: number;
  readonly longOnly: boolean;
  readonly feeBps: number;
  readonly minimumFee: number;
  readonly dutyBps: number;
  readonly dutyOn: StampDuty['on'];
  /** The model's. Absent where validation data is to choose it. */
  readonly threshold?: number;
}

export type GivenSettings = Partial<BacktestSettings>;

export const USUAL_SETTINGS = { orderSize: 1000, latencyMs: 50, longOnly: false, feeBps: 3, minimumFee: 5 };

export const BPS_DECIMALS = 4;
export const CENT_DECIMALS = 2;
export const CONFIDENCE_DECIMALS = 4;

export interface NumberField {
  readonly meaning: string;
  readonly least: number;
  readonly most: number;
  readonly decimals: number;
  /** The default, as users are told it. */
  readonly usual: number | string;
}

/** Validation, GraphQL and the command line's options come from these. */
export const NUMBER_FIELDS = {
  orderSize: {
    meaning: 'the shares that an order asks for',
    least: 1e-9,
    most: 1e9,
    decimals: 9,
    usual: USUAL_SETTINGS.orderSize,
  },
  latencyMs: {
    meaning: 'the milliseconds that an order takes to arrive',
    least: 0,
    most: 60_000,
    decimals: 6,
    usual: USUAL_SETTINGS.latencyMs,
  },
  holdTicks: {
    meaning: 'the ticks for which a position is held',
    least: 1,
    most: 1_000_000,
    decimals: 0,
    usual: "the run's horizon",
  },
  feeBps: {
    meaning: 'the fee on each order, in basis points of its value',
    least: 0,
    most: 1000,
    decimals: BPS_DECIMALS,
    usual: USUAL_SETTINGS.feeBps,
  },
  minimumFee: {
    meaning: "the least fee of an order, in the stock's currency",
    least: 0,
    most: 1_000_000,
    decimals: CENT_DECIMALS,
    usual: USUAL_SETTINGS.minimumFee,
  },
  dutyBps: {
    meaning: "the stamp duty, in basis points of an order's value",
    least: 0,
    most: 1000,
    decimals: BPS_DECIMALS,
    usual: "that of the stock's market, or 0",
  },
  threshold: {
    meaning: 'the least confidence at which the model trades',
    least: 0,
    most: 1,
    decimals: CONFIDENCE_DECIMALS,
    usual: 'chosen on validation data',
  },
} satisfies Partial<Record<keyof BacktestSettings, NumberField>>;

export const DUTY_SIDES = ['buys', 'sells', 'both'] as const;
