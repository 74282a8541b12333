import type { Client } from '@lobscope/api/cli/client';
import { basename } from 'node:path';
import type { Driver, Market, Spec } from './driver.js';

type Answer = Record<string, { id: string }>;

export interface Launched {
  readonly id: string;
  readonly runs: { id: string }[];
}

export class GraphqlDriver implements Driver {
  constructor(readonly client: Client) {}

  async import(paths: readonly string[]): Promise<void> {
    const uploads = await Promise.all(
      paths.map((path) => this.client.upload({ path, name: basename(path) }, () => {})),
    );
    const query = 'mutation ($input: ImportInput!) { importBooks(input: $input) { id } }';
    const { importBooks } = await this.client.request<Answer>(query, { input: { uploads } });
    await this.follow('importUpdated(id: $id)', importBooks.id);
  }

  async simulate(input: Market): Promise<void> {
    const query = 'mutation ($input: SimulationInput!) { simulateMarket(input: $input) { id } }';
    const { simulateMarket } = await this.client.request<Answer>(query, { input });
    await this.follow('importUpdated(id: $id)', simulateMarket.id);
  }

  async launch(spec: Spec): Promise<string> {
    const query = 'mutation ($spec: ExperimentSpec!) { launchExperiment(spec: $spec) { id } }';
    return (await this.client.request<Answer>(query, { spec })).launchExperiment.id;
  }

  async run(spec: Spec): Promise<Launched> {
    const id = await this.launch(spec);
    await this.follow('runUpdated(experimentId: $id)', id);
    return this.experiment<Launched>(id, 'id runs { id } report { summary }');
  }

  async scan(runId: string, stocks: readonly string[]): Promise<string> {
    const query = 'mutation ($runId: ID!, $stocks: [String!]) { launchScan(runId: $runId, stocks: $stocks) { id } }';
    const { id } = (await this.client.request<Answer>(query, { runId, stocks })).launchScan;
    await this.follow('scanUpdated(id: $id)', id);
    await this.client.request('query ($id: ID!) { scan(id: $id) { alerts { id score } } }', { id });
    return id;
  }

  export(id: string): Promise<unknown> {
    return this.experiment(id, 'export(format: "csv")');
  }

  async experiment<Data>(id: string, fields: string): Promise<Data> {
    const query = `query ($id: ID!) { experiment(id: $id) { ${fields} } }`;
    return (await this.client.request<{ experiment: Data }>(query, { id })).experiment;
  }

  private async follow(field: string, id: string): Promise<void> {
    const query = `subscription ($id: ID!) { work: ${field} { status } }`;
    for await (const { work } of this.client.subscribe<{ work: { status: string } }>(query, { id })) {
      if (['failed', 'cancelled'].includes(work.status)) throw new Error(`${field} ${work.status} for ${id}.`);
    }
  }
}
