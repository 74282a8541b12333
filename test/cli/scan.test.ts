import { beforeAll, expect, test } from 'vitest';
import { writeBooks } from '../support/books.js';
import { QUICK_DETECTOR, runAll, trainDetector } from '../support/scans.js';
import { startServer, type TestServer } from '../support/server.js';

let server: TestServer;
beforeAll(async () => {
  server = await startServer();
  await runAll(server, [
    ['simulate', '--stocks=2', '--days=8', '--ticks-per-day=1000'],
    ['import', await writeBooks('WALK', { seed: 1, days: 1, ticksPerDay: 6000, levels: 5 })],
  ]);
  return () => server.stop();
});

test('a scan prints ranked alerts and where its thresholds came from, and its alerts and orders export', async () => {
  const runId = await trainDetector(server, { ...QUICK_DETECTOR, stocks: ['SIM1-01'], trainingProfile: 'paper' });
  const { json: scan } = await server.cli([
    'scan',
    runId,
    '--stocks',
    'SIM1-01,SIM1-02',
    '--from=2024-01-09',
    '--json',
  ]);
  expect(scan).toMatchObject({ status: 'finished', simulated: true, scannedDays: 6, alertsPerDay: 5 });
  const [top] = scan.alerts;

  const [listed, csv, orders, ordersCsv, cancelled, refused, mistaken, shown, scans] = await Promise.all([
    server.cli(['alerts', scan.id, '--limit=2']),
    server.cli(['alerts', scan.id, '--csv']),
    server.cli(['orders', top.id, '--json']),
    server.cli(['orders', top.id, '--csv']),
    server.cli(['cancel', scan.id]),
    server.cli(['scan', runId, '--stocks', 'WALK']),
    server.cli(['scan', (await server.graphql('{ experiments { id } }')).experiments[0].id, '--stocks', 'SIM1-01']),
    server.cli(['show', scan.id]),
    server.cli(['list', 'scans']),
  ]);
  expect(shown.stdout).toMatch(
    new RegExp(`^The scan found ${scan.keptAlerts} alerts.*simulated.*Warning.*${top.id}.*/scan/`, 's'),
  );
  expect(scans.stdout).toContain(`\n${scan.id}\t`);
  expect(listed.stdout.split('\n')[1]).toMatch(
    new RegExp(`1\\t${top.stock} \\(simulated\\)\\t${top.date} .*${top.id}`),
  );
  for (const words of [
    `2 of ${scan.keptAlerts} alerts`,
    'a lead, not a finding',
    "SIM1-01: The threshold comes from the run's validation data",
    "SIM1-02: The threshold comes from the stock's own validation days (2024-01-09)",
    'Warning: This detector trained on fixed injector settings',
  ]) {
    expect(listed.stdout).toContain(words);
  }
  const column = ({ stdout }, at) =>
    stdout
      .trim()
      .split('\n')
      .slice(1)
      .map((line) => line.split(',').at(at));
  expect(column(csv, 1)).toEqual(scan.alerts.map(({ id }) => id));
  expect(column(ordersCsv, 2)).toEqual(orders.json.orders.map(({ orderId }) => orderId));
  expect(new Set([...column(csv, -2), ...column(ordersCsv, -2)])).toEqual(new Set(['simulated']));
  expect(cancelled.stdout).toContain('Scan finished, with 6 of 6 stock-days scanned');
  expect(refused).toMatchObject({ code: 1, stderr: expect.stringContaining('WALK has snapshots alone') });
  expect(mistaken).toMatchObject({ code: 1, stderr: expect.stringContaining(`${runId}  SIM1-01`) });
});

test('one day of snapshots is scanned, with a warning of its short validation data and no orders', async () => {
  const runId = await trainDetector(server, { ...QUICK_DETECTOR, stocks: ['WALK'] });
  const scan = (budget) => server.cli(['scan', runId, '--stocks', 'WALK', '--alerts-per-day', budget]);
  const [{ stdout: strict }, { stdout }] = await Promise.all([scan('5'), scan('50')]);
  expect(strict).toContain('Warning: The validation data was too short to resolve a budget of 5 a day');
  expect(stdout).not.toContain('too short');
  expect(stdout).toContain('so its alerts say little');
  const [, alertId] = /training, threshold\tunreviewed\t(\S+)/.exec(stdout)!;
  expect((await server.cli(['orders', alertId])).stdout).toContain('there are no orders to show');
});
