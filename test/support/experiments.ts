import type { TestServer } from './server.js';

/** A schedule that no test waits for. */
export const ENDLESS = { epochs: 1000, patience: 0 };

export async function launch(server: TestServer, spec: object): Promise<{ id: string; runs: { id: string }[] }> {
  const query = 'mutation ($spec: ExperimentSpec!) { launchExperiment(spec: $spec) { id runs { id } } }';
  return (await server.graphql(query, { spec: { study: 'price', ...spec } })).launchExperiment;
}

export async function* runUpdates(server: TestServer, id: string) {
  const query = `subscription ($id: ID!) {
    runUpdated(experimentId: $id) { id status step plannedSteps progress error curve { step validationF1 } test { confusion } }
  }`;
  for await (const { data, errors } of server.subscribe(query, { id })) {
    if (errors) throw new Error(JSON.stringify(errors));
    yield data.runUpdated;
  }
}

export async function untilTraining(server: TestServer, id: string) {
  for await (const run of runUpdates(server, id)) if (run.status === 'running' && run.step > 0) return;
  throw new Error(`The experiment ended before it was seen to train.\n${server.log()}`);
}

export async function lastUpdate(server: TestServer, id: string) {
  return (await Array.fromAsync(runUpdates(server, id))).at(-1);
}
