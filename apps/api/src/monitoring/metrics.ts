import { collectDefaultMetrics, Histogram, Registry } from 'prom-client';
import type { Database } from '../database/database.js';
import type { RequestLabels } from './request-labels.js';
import { workGauges } from './work-gauges.js';

export class Metrics {
  private readonly registry = new Registry();
  private readonly requestSeconds = new Histogram({
    name: 'lobscope_http_request_duration_seconds',
    help: 'From the start of a request to the end of its answer.',
    labelNames: ['method', 'route', 'status'],
    buckets: [0.005, 0.02, 0.05, 0.1, 0.2, 0.5, 1, 5, 30, 300],
    registers: [this.registry],
  });
  private watchesProcess = false;

  constructor(database: Database) {
    for (const gauge of workGauges(database)) this.registry.registerMetric(gauge);
  }

  countRequest(labels: RequestLabels, seconds: number): void {
    this.requestSeconds.observe(labels, seconds);
  }

  text(): Promise<string> {
    // Watching the event loop wakes the process a hundred times a second, which a server that nobody scrapes is spared.
    if (!this.watchesProcess) collectDefaultMetrics({ register: this.registry });
    this.watchesProcess = true;
    return this.registry.metrics();
  }
}
