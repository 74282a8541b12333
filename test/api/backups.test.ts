import { readBackup, writeBackup } from '@lobscope/api/backups/backup-file';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import pg from 'pg';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { download, readAnswers, readChances, readStored } from '../fixtures/answers.js';
import { ENDLESS, lastUpdate, launch, untilTraining } from '../support/experiments.js';
import { startPostgres } from '../support/postgres.js';
import { scanUpdates } from '../support/scans.js';
import { scratchFolder } from '../support/scratch.js';
import { startServer, type TestServer } from '../support/server.js';
import { attributionEnd } from './attribution.fixture.js';

const FIXTURES = join(import.meta.dirname, '../fixtures');
const STORED = readdirSync(FIXTURES).flatMap((file) => (file.endsWith('.backup') ? [join(FIXTURES, file)] : []));
const JUDGE = 'mutation ($id: ID!) { judgeAlert(id: $id, decision: dismissed) { verdicts { decision } } }';

let postgres;
let databases = 0;
beforeAll(() => {
  postgres = startPostgres();
  return () => postgres.stop();
});

async function startOnPostgres() {
  const name = `installation_${databases++}`;
  const client = await new pg.Client(postgres.url).connect();
  await client.query(`CREATE DATABASE ${name}`);
  // As on a machine that was set up in Hong Kong.
  await client.query(
    `ALTER DATABASE ${name} SET TimeZone = 'Asia/Hong_Kong'; ALTER DATABASE ${name} SET DateStyle = 'SQL, DMY'`,
  );
  await client.end();
  return startServer({ databaseUrl: postgres.url.replace('/postgres?', `/${name}?`) });
}

async function restore(server: TestServer, body: Buffer) {
  const headers = { authorization: `Bearer ${server.token}` };
  const response = await fetch(`${server.url}/backups/restore`, { method: 'POST', headers, body });
  const [error] = ((await response.json()) as any).errors ?? [];
  return error ? `${error.extensions.code}: ${error.message}` : 'restored';
}

/** A restore runs no trigger, so the scores that SQL reads come from the backup or from a migration. */
async function expectScoresOfResults(server: TestServer) {
  const { runs } = (
    await server.graphql(`{ searchRuns(filter: { statuses: [finished] }) {
      runs { scores(names: ["f1", "aucPr"]) test { f1 } detection { test { model { aucPr } } } }
    } }`)
  ).searchRuns;
  expect(runs).not.toEqual([]);
  for (const { scores, test, detection } of runs)
    expect(Object.values(scores)).toEqual([expect.closeTo(test?.f1 ?? detection.test.model.aucPr, 12)]);
}

describe.each(STORED)('the stored installation %s', (path) => {
  const stored = readFileSync(path);
  const expected = JSON.parse(readFileSync(path.replace(/backup$/, 'json'), 'utf8'));
  const exports = Object.keys(expected.answers.exports);
  const [scan] = expected.answers.stored.scans;
  const servers: Record<string, TestServer> = {};
  beforeAll(async () => {
    [servers.PGlite, servers.PostgreSQL, servers.empty] = await Promise.all([
      startServer(),
      startOnPostgres(),
      startOnPostgres(),
    ]);
  });
  afterAll(() => Promise.all(Object.values(servers).map((server) => server.stop('SIGKILL'))));

  /** A copy with good checksums, whose last verdict or header is changed. */
  async function altered({ header = (given) => given, verdict = (row) => row }) {
    const content = await readBackup(Readable.from([stored]));
    const pages = Readable.from(content.pages).map(({ table, rows }) => ({
      table,
      rows: table === 'Verdict' ? rows.map(verdict) : rows,
    }));
    return buffer(writeBackup({ header: header(content.header), pages }));
  }

  test('a foreign, damaged or newer file is refused, and changes nothing', async () => {
    const server = servers.PostgreSQL;
    const before = await readStored(server);
    const newer = (header) => ({ ...header, migrations: [...header.migrations, { name: '9999_x', checksum: '' }] });
    const renamed = (header) => ({ ...header, tables: [...header.tables, { name: 'x"; SELECT 1; --', columns: [] }] });
    const orphan = (row) => row.map((cell) => (cell === scan.alerts[0].id ? 'no such alert' : cell));
    expect(await restore(server, Buffer.from('time,bid\n'))).toMatch(/^BAD_USER_INPUT: .*not a lobscope backup/);
    expect(await restore(server, stored.subarray(0, -1))).toMatch(/^BAD_USER_INPUT: .*ends too soon/);
    expect(await restore(server, await altered({ header: newer }))).toMatch(/^CONFLICT: .*newer lobscope/);
    expect(await restore(server, await altered({ header: renamed }))).toMatch(/^BAD_USER_INPUT: .*its tables/);
    expect(await restore(server, await altered({ verdict: orphan }))).toMatch(/^BAD_USER_INPUT: .*do not fit/);
    expect(await readStored(server)).toEqual(before);
  });

  test.concurrent.for(['PGlite', 'PostgreSQL'])(
    'it opens whole on %s, and its weights still predict',
    async (name, { expect }) => {
      const server = servers[name];
      expect(await restore(server, stored), server.log()).toBe('restored');
      expect(await readAnswers(server, exports)).toEqual(expected.answers);
      await expectScoresOfResults(server);
      expect(await readChances(server, expected.trainedId)).toEqual(
        expected.chances.map((chance) => expect.closeTo(chance, 3)),
      );
      const signIn = await fetch(`${server.url}/auth/sign-in`, {
        method: 'POST',
        headers: { 'content-type': 'application/json', origin: server.url },
        body: JSON.stringify(expected.member),
      });
      expect(signIn.status).toBe(200);
      expect(await restore(server, stored)).toMatch(/^CONFLICT: This installation holds stocks, experiments/);
    },
  );

  test('a backup of a busy embedded server gives identical answers on PostgreSQL, and its work goes on there', async () => {
    const { PGlite: source, empty: target } = servers;
    const [{ stock, id: alertId }] = scan.alerts;
    await source.graphql(JUDGE, { id: alertId });
    const make = async (mutation: string) => (await source.graphql(`mutation { made: ${mutation} }`)).made;
    await make('saveBrokerGrouping(name: "Halves", groups: [{ name: "Low", members: "1-4999" }]) { name }');
    const named = await launch(source, { stocks: [stock], epochs: 1, models: ['broker-id'], brokerSlots: 2 });
    await lastUpdate(source, named.id);
    const all = [...exports, `predictions?run=${expected.trainedId}`];
    const before = await readAnswers(source, all);
    // They take both of the source's threads, so the scan and the attribution wait.
    const endless = await launch(source, { stocks: [stock], seeds: [1, 2], ...ENDLESS });
    await untilTraining(source, endless.id);
    const waiting = await make(
      `launchScan(runId: "${expected.detectorId}", stocks: ["${stock}"], alertsPerDay: 2) { id }`,
    );
    const attribution = await make(`launchAttribution(experimentId: "${named.id}", grouping: "Halves") { id }`);

    const file = join(scratchFolder(), 'moving.backup');
    expect((await source.cli(['backup', file, '--json'])).json.rows).toMatchObject({
      Verdict: 2,
      Scan: 2,
      BrokerGrouping: 1,
    });
    expect(statSync(file).mode & 0o777).toBe(0o600);
    expect((await source.cli(['backup', file])).stderr).toContain('exists');
    await source.stop('SIGKILL');
    expect((await target.cli(['restore', file])).stdout, target.log()).toContain('4 experiments');

    await untilTraining(target, endless.id);
    await target.graphql('mutation ($id: ID!) { cancelExperiment(id: $id) { id } }', { id: endless.id });
    expect((await Array.fromAsync(scanUpdates(target, waiting.id))).at(-1).status).toBe('finished');
    expect(await attributionEnd(target, attribution.id)).toEqual({ status: 'finished', error: null });
    const after = await readAnswers(target, all);
    const [rescan] = after.stored.scans.splice(0, 1);
    after.stored.experiments.splice(0, 1);
    expect(after).toEqual(before);
    expect(rescan.alerts.map(({ start }) => start)).toEqual(scan.alerts.map(({ start }) => start));
    expect((await target.graphql(JUDGE, { id: alertId })).judgeAlert.verdicts).toHaveLength(3);
  });

  test('a backup of PostgreSQL moves back to the embedded database', async () => {
    servers.back = await startServer();
    expect(await restore(servers.back, await download(servers.PostgreSQL, 'backups'))).toBe('restored');
    expect(await readAnswers(servers.back, exports)).toEqual(expected.answers);
    await expectScoresOfResults(servers.back);
  });

  test('a backup has no session, nor the key that signs them', async () => {
    const { pages } = await readBackup(Readable.from([await download(servers.PostgreSQL, 'backups')]));
    const tables = (await Array.fromAsync(pages)).map(({ table }) => table);
    expect(tables.filter((table) => ['Account', 'Session', 'SigningKey'].includes(table))).toEqual(['Account']);
  });
});
