import type { Product } from '../support/product.js';
import type { Driver } from './driver.js';

export function commandDriver(product: Product): Driver {
  return {
    import: (paths) => product.import(...paths),
    simulate: ({ ticksPerDay, ...market }) => product.simulate({ ...market, 'ticks-per-day': ticksPerDay }),
    run: (spec) => product.run(spec),
    scan: (runId, stocks) => product.command('scan', runId, '--stocks', ...stocks),
    export: (id) => product.print('export', id, '--format', 'csv'),
  };
}
