import { expect, onTestFinished, test } from 'vitest';
import { writeBooks } from '../support/books.js';
import { launch } from '../support/experiments.js';
import { clientOf, startServer } from '../support/server.js';

const UPDATED = `subscription ($id: ID!) {
  experimentUpdated(id: $id) { status progress runCounts { queued } launchedStocks { symbol sector simulated } }
}`;

test('a guest follows their experiment from its present state to its end, and no other', async () => {
  // Nothing trains, so the runs stay queued until they are cancelled.
  const server = await startServer({ env: { LOBSCOPE_THREADS: '0' } });
  onTestFinished(async () => void (await server.stop()));
  await server.cli(['import', await writeBooks('A', { seed: 1, days: 1, ticksPerDay: 2000, levels: 2 })]);
  const [{ id, runs }, other] = await Promise.all(
    [[1, 2, 3, 4], [1]].map((seeds) => launch(server, { stocks: ['A'], seeds })),
  );
  await server.graphql('mutation ($id: ID!) { cancelRun(id: $id) { id } }', { id: runs[0].id });
  const { createShareLink } = await server.graphql(
    'mutation ($id: ID!) { createShareLink(experimentId: $id) { token } }',
    { id },
  );
  const guest = clientOf(server.url, createShareLink.token);

  const updates = guest.subscribe(UPDATED, { id });
  expect((await updates.next()).value.data.experimentUpdated).toMatchObject({
    progress: 0.25,
    runCounts: { queued: 3 },
    launchedStocks: [{ symbol: 'A', sector: null, simulated: false }],
  });
  await server.graphql('mutation ($id: ID!) { cancelExperiment(id: $id) { id } }', { id });
  expect(await Array.fromAsync(updates)).toMatchObject([
    { data: { experimentUpdated: { status: 'cancelled', progress: 1 } } },
  ]);

  const [refused] = await Array.fromAsync(guest.subscribe(UPDATED, { id: other.id }));
  expect(refused.errors[0].extensions.code).toBe('FORBIDDEN');
});
