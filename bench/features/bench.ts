import type { Product } from '../support/product.js';
import { commandDriver } from './command-driver.js';
import { INTERFACES, type Driver, type Interface } from './driver.js';
import type { GraphqlDriver } from './graphql-driver.js';
import type { PageDriver } from './page-driver.js';
import type { Feature, Timings } from './timings.js';

/** One server at one scale, with its interfaces. */
export class Bench {
  private seeds = 0;

  constructor(
    readonly scale: number,
    readonly product: Product,
    readonly graphql: GraphqlDriver,
    readonly page: PageDriver,
    readonly timings: Timings,
  ) {}

  /** No two inputs share one, at either scale. */
  nextSeed(): number {
    return 1000 * this.scale + this.seeds++;
  }

  /** Stores a market, and gives its symbols. */
  async market(stocks: number, days: number, ticksPerDay: number): Promise<string[]> {
    const stored = await this.product.simulate({ stocks, days, 'ticks-per-day': ticksPerDay, seed: this.nextSeed() });
    return stored.map(({ symbol }) => symbol);
  }

  /** Times `work` through each interface. `prepare` runs before each, untimed. */
  async throughEach<Input>(
    feature: Feature,
    prepare: () => Input | Promise<Input>,
    work: (driver: Driver, input: Input) => Promise<unknown>,
  ): Promise<void> {
    const drivers: Record<Interface, Driver> = {
      'Command line': commandDriver(this.product),
      GraphQL: this.graphql,
      Page: this.page,
    };
    for (const name of INTERFACES) {
      const input = await prepare();
      await this.timings.time(feature, name, () => work(drivers[name], input));
    }
    await this.page.leave();
  }

  /** Times something to look at, which has no command. */
  async view(feature: Feature, query: string, path: string, shown: string, prepare?: () => unknown): Promise<void> {
    await prepare?.();
    await this.timings.time(feature, 'GraphQL', () => this.product.graphql(query));
    await prepare?.();
    await this.timings.time(feature, 'Page', () => this.page.open(path, shown));
    await this.page.leave();
  }
}
