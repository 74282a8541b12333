import type { Import, SimulationInput } from '../imports/import-types.js';
import { connect } from './connect.js';
import { reportImport } from './import-report.js';

export async function simulateCommand({ json, ...input }: SimulationInput & { json?: boolean }): Promise<void> {
  await using client = await connect();
  const { simulateMarket } = await client.request<{ simulateMarket: Import }>(
    'mutation ($input: SimulationInput!) { simulateMarket(input: $input) { id } }',
    { input },
  );
  await reportImport(client, simulateMarket.id, { activity: 'simulated', json });
}
