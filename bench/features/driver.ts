export interface Market {
  readonly stocks: number;
  readonly days: number;
  readonly ticksPerDay: number;
  readonly seed: number;
}

export interface Spec {
  readonly study: 'price' | 'spoofing';
  readonly stocks: readonly string[];
  readonly [setting: string]: unknown;
}

/** One of the product's interfaces. Each method returns once a user would have the result, and throws on a failure. */
export interface Driver {
  import(paths: readonly string[]): Promise<unknown>;
  simulate(market: Market): Promise<unknown>;
  run(spec: Spec): Promise<unknown>;
  scan(runId: string, stocks: readonly string[]): Promise<unknown>;
  export(experimentId: string): Promise<unknown>;
}

export const INTERFACES = ['Command line', 'GraphQL', 'Page'] as const;
export type Interface = (typeof INTERFACES)[number];
