import { beforeAll, describe, expect, test } from 'vitest';
import { writeBooks } from '../support/books.js';
import { launch } from '../support/experiments.js';
import { exported } from '../support/exports.js';
import { startPostgres } from '../support/postgres.js';
import { childrenOf } from '../support/processes.js';
import {
  QUICK_DETECTOR,
  runAll,
  scanUpdates,
  SIMULATED_ZONE,
  trainDetector,
  writePlantedDay,
} from '../support/scans.js';
import { startServer, type TestServer } from '../support/server.js';

const LAUNCH = `mutation ($runId: ID!, $stocks: [String!], $sectors: [String!], $from: String, $to: String, $alertsPerDay: Float) {
  launchScan(runId: $runId, stocks: $stocks, sectors: $sectors, from: $from, to: $to, alertsPerDay: $alertsPerDay) { id }
}`;
const JUDGE = `mutation ($id: ID!, $decision: Decision!, $comment: String) {
  judgeAlert(id: $id, decision: $decision, comment: $comment) { verdict verdicts { decision comment author createdAt } }
}`;
const ALERT = 'id rank stock date start end events score threshold onTrainingDay onThresholdDay simulated verdict';
const [TRAINED, OTHER] = ['SIM1-01', 'SIM1-02'];

describe('scans on PostgreSQL', () => {
  let server: TestServer;
  let database;
  let runId: string;
  beforeAll(async () => {
    database = startPostgres();
    server = await startServer({ databaseUrl: database.url });
    const [fresh, shallow] = await Promise.all([
      writePlantedDay('FRESH', { seed: 1, ticks: 1000, episodes: 0, levels: 5 }),
      writePlantedDay('SHALLOW', { seed: 1, ticks: 200, episodes: 0, levels: 3 }),
    ]);
    await runAll(server, [
      ['simulate', '--stocks=2', '--days=10', '--ticks-per-day=1000'],
      ['import', ...fresh.paths, ...shallow.paths, '--zone', SIMULATED_ZONE],
      ['import', await writeBooks('WALK', { seed: 1, days: 1, ticksPerDay: 2000, levels: 5 })],
    ]);
    runId = await trainDetector(server, { ...QUICK_DETECTOR, stocks: [TRAINED], trainingProfile: 'paper' });
    return async () => {
      await server.stop();
      database.stop();
    };
  });

  const launchScan = async (settings) => (await server.graphql(LAUNCH, { runId, ...settings })).launchScan.id;
  const read = async (id, fields) =>
    (await server.graphql(`query ($id: ID!) { scan(id: $id) { ${fields} } }`, { id })).scan;
  const readAlert = async (id, fields) =>
    (await server.graphql(`query ($id: ID!) { alert(id: $id) { ${fields} } }`, { id })).alert;
  async function scan(settings) {
    const id = await launchScan(settings);
    expect((await Array.fromAsync(scanUpdates(server, id))).at(-1), server.log()).toMatchObject({ status: 'finished' });
    return id;
  }
  async function untilScanned(id, days) {
    for await (const { scannedDays } of scanUpdates(server, id)) if (scannedDays >= days) return;
  }

  test('each stock gets its threshold from the right days, and alerts are ranked, marked, paged and filtered', async () => {
    const id = await scan({ stocks: ['fresh', TRAINED], sectors: ['Simulated banks'], alertsPerDay: 3 });
    const { stocks, alerts, ...totals } = await read(
      id,
      `simulated days scannedDays keptAlerts alerts { ${ALERT} }
       stocks { symbol thresholdSource thresholdDays measuredDays threshold thresholdNote thresholdWarning }`,
    );
    expect(totals).toEqual({ simulated: true, days: 21, scannedDays: 21, keptAlerts: alerts.length });
    expect(stocks).toMatchObject([
      { symbol: 'FRESH', thresholdSource: 'otherStocks', thresholdDays: [], measuredDays: 1 },
      {
        symbol: TRAINED,
        thresholdSource: 'run',
        thresholdDays: ['2024-01-11'],
        measuredDays: 1,
        thresholdWarning: null,
      },
      { symbol: OTHER, thresholdSource: 'ownDays', thresholdDays: ['2024-01-11'], measuredDays: 1 },
    ]);
    expect(stocks[2].thresholdNote).toContain('own validation days (2024-01-11)');

    expect(alerts).toEqual(alerts.toSorted((a, b) => b.score - a.score));
    alerts.forEach((alert, at) => {
      expect(alert).toMatchObject({
        rank: at + 1,
        start: expect.stringMatching(`^${alert.date}T.*\\+08:00$`),
        simulated: alert.stock !== 'FRESH',
        onTrainingDay: alert.stock === TRAINED && alert.date < '2024-01-11',
        onThresholdDay: alert.date === '2024-01-11',
      });
      expect(alert.score).toBeGreaterThan(stocks.find(({ symbol }) => symbol === alert.stock).threshold);
    });
    for (const symbol of [TRAINED, OTHER]) {
      const withinBudget = alerts.filter(({ stock, onThresholdDay }) => stock === symbol && onThresholdDay);
      expect([1, 2, 3]).toContain(withinBudget.length);
    }

    const ofOther = alerts.filter(({ stock }) => stock === OTHER);
    expect(
      await read(id, `alertCount(stock: "sim1-02") alerts(stock: "${OTHER}", offset: 1, limit: 2) { ${ALERT} }`),
    ).toEqual({ alertCount: ofOther.length, alerts: ofOther.slice(1, 3) });
    expect(await readAlert(ofOther[1].id, `previous(stock: "${OTHER}") { id } next { rank }`)).toEqual({
      previous: { id: ofOther[0].id },
      next: { rank: ofOther[1].rank + 1 },
    });

    const { scores, books, flaggedStart, flaggedEnd } = (
      await readAlert(alerts[0].id, 'evidence { scores flaggedStart flaggedEnd books { time } }')
    ).evidence;
    expect(Math.max(...scores.slice(flaggedStart, flaggedEnd))).toBe(alerts[0].score);
    expect(Date.parse(books[flaggedStart].time)).toBe(Date.parse(alerts[0].start));
    const { orders, orderCount, second } = (
      await readAlert(
        alerts[0].id,
        'evidence { orderCount orders { orderId } second: orders(offset: 1, limit: 1) { orderId } }',
      )
    ).evidence;
    expect([orderCount, second]).toEqual([orders.length, [orders[1]]]);
  });

  test('every verdict is kept, the latest stands, and a comment is exported as text', async () => {
    const id = await scan({ stocks: [OTHER], from: '2024-01-11', to: '2024-01-11' });
    const [first, second] = (await read(id, 'alerts { id }')).alerts;
    await server.graphql(JUDGE, { id: first.id, decision: 'confirmed' });
    const { judgeAlert } = await server.graphql(JUDGE, { id: first.id, decision: 'dismissed', comment: '=1+1, "no"' });
    expect(judgeAlert).toMatchObject({
      verdict: 'dismissed',
      verdicts: [
        { decision: 'dismissed', comment: '=1+1, "no"', author: 'owner' },
        { decision: 'confirmed', comment: '', author: 'owner' },
      ],
    });
    expect(await read(id, 'alertCount(verdict: confirmed) alerts(verdict: unreviewed, limit: 1) { id }')).toEqual({
      alertCount: 0,
      alerts: [second],
    });
    expect((await readAlert(first.id, 'next(verdict: unreviewed) { id }')).next).toEqual(second);

    const [, row, ...rest] = (await exported(server, 'alerts', { scan: id, verdict: 'dismissed' }))
      .toString()
      .trim()
      .split('\n');
    expect(rest).toEqual([]);
    const judgedAt = judgeAlert.verdicts[0].createdAt.replace('Z', '000000Z');
    expect(row).toContain(`dismissed,"'=1+1, ""no""",owner,${judgedAt},${SIMULATED_ZONE},simulated,simulated`);
    for (const [variables, code] of [
      [{ id: 'none' }, 'NOT_FOUND'],
      [{ id: first.id, comment: 'a\0b' }, 'BAD_USER_INPUT'],
    ] as const) {
      expect((await server.post(JUDGE, { decision: 'confirmed', ...variables })).errors[0].extensions.code).toBe(code);
    }
  });

  test('what cannot be scanned is refused with the reason, and nothing is queued', async () => {
    const [spoofing] = (await server.graphql('{ experiments { id } }')).experiments;
    const priceRun = await launch(server, { stocks: ['WALK'] });
    await server.graphql('mutation ($id: ID!) { cancelExperiment(id: $id) { id } }', priceRun);
    const before = await server.graphql('{ scans { id } }');
    for (const [settings, reason] of [
      [{ stocks: [OTHER, 'SHALLOW'] }, 'SHALLOW has a depth of 3, and the detector reads 5 levels'],
      [{ stocks: ['WALK'] }, 'WALK has snapshots alone, and the detector trained on order events'],
      [{ stocks: [OTHER], from: '2025-01-01' }, 'Its books run from 2024-01-02 to 2024-01-15'],
      [{ stocks: [OTHER], to: '2024-02-30' }, 'Give a date like'],
      [{ stocks: [OTHER], alertsPerDay: 51 }, 'from 0.01 to 50'],
      [{}, 'Give stocks, sectors or both'],
      [{ stocks: [OTHER], runId: priceRun.runs[0].id }, 'belongs to the price study'],
      [{ stocks: [OTHER], runId: priceRun.id }, 'is an experiment'],
      [{ stocks: [OTHER], runId: spoofing.id }, `${runId}  ${TRAINED}`],
    ] as const) {
      expect((await server.post(LAUNCH, { runId, ...settings })).errors[0].message).toContain(reason);
    }
    expect(await server.cli(['scan', runId, '--stocks', 'WALK'])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('WALK has snapshots alone'),
    });
    expect(await server.graphql('{ scans { id } }')).toEqual(before);
  });

  test('the command prints ranked alerts and where its thresholds came from, and its alerts and orders export', async () => {
    const { json: scan } = await server.cli([
      'scan',
      runId,
      '--stocks',
      'SIM1-01,SIM1-02',
      '--from=2024-01-11',
      '--json',
    ]);
    expect(scan).toMatchObject({ status: 'finished', simulated: true, scannedDays: 6, alertsPerDay: 5 });
    const [top] = scan.alerts;

    const [listed, csv, orders, ordersCsv, cancelled, shown, scans] = await Promise.all([
      server.cli(['alerts', scan.id, '--limit=2']),
      server.cli(['alerts', scan.id, '--csv']),
      server.cli(['orders', top.id, '--json']),
      server.cli(['orders', top.id, '--csv']),
      server.cli(['cancel', scan.id]),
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
      "SIM1-02: The threshold comes from the stock's own validation days (2024-01-11)",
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
  });

  test('one day of snapshots is scanned, with a warning of its short validation data and no orders', async () => {
    const ofSnapshots = await trainDetector(server, { ...QUICK_DETECTOR, stocks: ['WALK'] });
    const scan = (budget) => server.cli(['scan', ofSnapshots, '--stocks', 'WALK', '--alerts-per-day', budget]);
    const [{ stdout: strict }, { stdout }] = await Promise.all([scan('5'), scan('50')]);
    expect(strict).toContain('Warning: The validation data was too short to resolve a budget of 5 a day');
    expect(stdout).not.toContain('too short');
    expect(stdout).toContain('so its alerts say little');
    const [, alertId] = /training, threshold\tunreviewed\t(\S+)/.exec(stdout)!;
    expect((await server.cli(['orders', alertId])).stdout).toContain('there are no orders to show');
  });

  test('a cancelled scan stops, and keeps what it had found', async () => {
    const id = await launchScan({ stocks: [TRAINED, OTHER, 'FRESH'], alertsPerDay: 20 });
    await untilScanned(id, 1);
    const fields = 'status scannedDays keptAlerts alertCount';
    const { cancelScan } = await server.graphql(`mutation ($id: ID!) { cancelScan(id: $id) { ${fields} } }`, { id });
    expect(cancelScan).toMatchObject({ status: 'cancelled', alertCount: cancelScan.keptAlerts });
    expect(cancelScan.keptAlerts).toBeGreaterThan(0);
    await scan({ stocks: [OTHER], to: '2024-01-03' });
    expect(await read(id, fields)).toEqual(cancelScan);
  });

  test('after its trainer is killed and its server stopped, a scan has each alert once and has lost no verdict', async () => {
    const settings = { stocks: [OTHER], alertsPerDay: 20 };
    const found = 'scannedDays keptAlerts alerts { start events score }';
    const undisturbed = await read(await scan(settings), found);
    const trainer = childrenOf(server.pid)[0];
    const id = await launchScan(settings);
    await untilScanned(id, 1);
    process.kill(trainer, 'SIGKILL');
    const { alerts, scannedDays } = await read(id, 'scannedDays alerts(limit: 1) { id }');
    await server.graphql(JUDGE, { id: alerts[0].id, decision: 'confirmed' });
    await untilScanned(id, scannedDays + 1);
    expect(scannedDays).toBeLessThan(10);
    expect(await server.stop()).toBe(0);

    server = await startServer({ home: server.home, databaseUrl: database.url });
    await Array.fromAsync(scanUpdates(server, id));
    expect(await read(id, `status ${found}`)).toEqual({ ...undisturbed, status: 'finished' });
    expect((await readAlert(alerts[0].id, 'verdict')).verdict).toBe('confirmed');
  });
});
