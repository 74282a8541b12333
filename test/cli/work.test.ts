import { readFileSync } from 'node:fs';
import { createServer, connect, type Socket } from 'node:net';
import { once } from 'node:events';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { writeBooks, writeScratchFile } from '../support/books.js';
import { ENDLESS, launch } from '../support/experiments.js';
import { runCli, startServer, type TestServer } from '../support/server.js';
import { inTerminal } from '../support/terminal.js';

const NAME = '銀行股的比較 with a name that is far too long for any narrow terminal';
/** The stock is so small that one endless trial might end. */
const SLOW = { stocks: ['ALPHA'], ...ENDLESS, learningRates: [1e-3, 2e-3, 3e-3, 4e-3, 5e-3] };
const ESCAPE = '\x1b';

let server: TestServer;
let home: { LOBSCOPE_HOME: string };
let done: any;
let endlessSpec: string;

const rowsOf = ({ stdout }) =>
  stdout
    .split('\n')
    .slice(0, -1)
    .map((line) => line.split('\t'));
const idsOf = (result) =>
  rowsOf(result)
    .slice(1)
    .map(([id]) => id);
const statusOf = async (id) =>
  (await server.graphql('query ($id: ID!) { experiment(id: $id) { status } }', { id })).experiment.status;
const cancel = (id) => server.graphql('mutation ($id: ID!) { cancelExperiment(id: $id) { id } }', { id });
const columnsTaken = (line: string) => line.length + (line.match(/\p{Script=Han}/gu)?.length ?? 0);

beforeAll(async () => {
  server = await startServer();
  home = { LOBSCOPE_HOME: server.home };
  const sectors = { ALPHA: 'Banks', BETA: 'Utilities' };
  await Promise.all(
    Object.entries(sectors).map(async ([symbol, sector], seed) => {
      const books = await writeBooks(symbol, { seed, days: 1, ticksPerDay: 2500, levels: 2, moveChance: 0.2 });
      await server.cli(['import', books, '--sector', sector]);
    }),
  );
  const labels = ['--name', NAME, '--tag', 'paper', '--tag=Draft', '--notes', 'First line\nsecond \u202eline'];
  done = (await server.run({ stocks: ['ALPHA', 'BETA'], epochs: 1 }, ...labels)).json;
  endlessSpec = await writeScratchFile('spec.json', JSON.stringify({ study: 'price', ...SLOW }));
});
afterAll(() => server.stop());

describe('in a pipe', () => {
  test('lists are filtered, sorted and paged, as tab-separated rows and nothing else', async () => {
    const [best, worst] = done.runs.toSorted((a, b) => b.test.f1 - a.test.f1);
    const [experiments, sorted, paged, filtered, none] = await Promise.all([
      runCli(['list', '--tag', 'draft', '--mine'], { ...home, FORCE_COLOR: '1', NO_COLOR: undefined }),
      server.cli(['list', 'runs', '--sort=-f1', '--columns', 'label']),
      server.cli(['list', 'runs', '--sort', 'f1', '--limit', '1']),
      server.cli(['list', 'runs', '--where', `f1>=${best.test.f1}`, '--where', 'Horizons<=20', '--json']),
      server.cli(['list', 'runs', '--sectors', 'Banks', '--where', 'label=forward']),
    ]);
    expect(rowsOf(experiments)).toEqual([
      ['Id', 'Name', 'Study', 'Status', 'Finished', 'Runs', 'Launched', 'Author', 'Tags'],
      [
        done.id,
        NAME,
        'price',
        'finished',
        '2',
        '2',
        expect.stringMatching(/^\d{4}-\d\d-\d\d \d\d:\d\d$/),
        expect.any(String),
        expect.stringContaining('paper'),
      ],
    ]);
    expect(rowsOf(sorted).slice(1)).toEqual(
      [best, worst].map(({ id, stock, test, baselines }) => [
        ...[id, stock, 'anonymous-lob', '20', '1', test.f1.toFixed(3), baselines.momentum.f1.toFixed(3)],
        ...['smoothed', 'finished', NAME],
      ]),
    );
    expect([idsOf(paged), paged.stderr]).toEqual([[worst.id], expect.stringMatching(/^1 of 2 runs.*--offset 1/)]);
    expect(filtered.json).toMatchObject({ total: 1, runs: [{ id: best.id }] });
    expect(none).toMatchObject({ code: 0, stdout: '', stderr: 'No runs were found.\n' });
  });

  test('show gives the answer first, then warnings, scores by sector and the address', async () => {
    const [run] = done.runs;
    const comments = [1, 2, 3, 4, 5, 6, 7].map((n) => `c${n}: addComment(experimentId: $id, text: "Said ${n}") { id }`);
    await server.graphql(`mutation ($id: ID!) { ${comments.join(' ')} }`, { id: done.id });
    const [{ stdout }, byStock, ofRun, unknown] = await Promise.all([
      server.cli(['show', done.id]),
      server.cli(['show', done.id, '--by', 'stock', '--json']),
      server.cli(['show', run.id]),
      server.cli(['show', `no${ESCAPE}[2Jne`]),
    ]);
    expect(stdout.split('\n').slice(0, 3)).toEqual([NAME, '', done.report.summary]);
    expect(stdout).toMatch(new RegExp(`\nWarning: .*\nBanks\t20\t${run.test.f1.toFixed(3)}\t.*\nAll\t20\t`, 's'));
    expect(stdout).toContain('> First line\n> second �line\n');
    expect(stdout.match(/(?<=^> Said )\d/gm)).toEqual(['3', '4', '5', '6', '7']);
    expect(stdout).toContain(`Dashboard: ${server.url}/experiment/?id=${done.id}\n`);
    expect(byStock.json.report.scores[0]).toMatchObject({ group: 'ALPHA', test: { f1: { value: run.test.f1 } } });
    expect(ofRun.stdout).toMatch(new RegExp(`\t${run.test.f1.toFixed(3)}\t.*epochs=1.*${run.dataFingerprint}`, 's'));
    expect(unknown).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('or attribution with the id "no�[2Jne"'),
    });
  });

  test('a detached launch prints its id, launches once for a key, and its run can be watched and cancelled', async () => {
    const args = ['run', endlessSpec, '--detach', '--idempotency-key', 'nightly'];
    const [first, second] = await Promise.all([server.cli(args), server.cli([...args, '--json'])]);
    const { id } = second.json;
    expect(first).toMatchObject({
      code: 0,
      stdout: `${id}\n`,
      stderr: expect.stringContaining(`lobscope watch ${id}`),
    });
    const [run] = (await server.graphql('query ($id: ID!) { experiment(id: $id) { runs { id } } }', { id })).experiment
      .runs;
    const [watched, cancelled] = await Promise.all([
      server.cli(['watch', run.id, '--json']),
      server.cli(['cancel', run.id]),
    ]);
    expect(cancelled.stdout).toContain('The run is cancelled');
    expect([watched.code, watched.json.status]).toEqual([1, 'cancelled']);
    expect(watched.stderr).toMatch(/^(\d+%.*\n)*lobscope: 1 of 1 run did not finish\.\nALPHA: cancelled\n$/);
  });
});

describe('in a terminal', () => {
  test('tables fit its width and keep ids whole, in colour unless NO_COLOR is set', async () => {
    const [list, show] = await Promise.all([
      inTerminal(['list', '--tag', 'paper'], home, { columns: 50 }).ended(),
      inTerminal(['show', done.id], { ...home, NO_COLOR: '1' }, { columns: 50 }).ended(),
    ]);
    expect(list.raw).toContain(`${ESCAPE}[1mName`);
    expect(list.screen).toMatch(new RegExp(`\n銀行股的比較 .* finished .*\n  ${done.id}\n`, 's'));
    expect(show.raw).not.toMatch(new RegExp(`[${ESCAPE}\t\u202e]`));
    expect(show.screen).toMatch(/\nUtilities +20 +0\.\d{3} /);
    // A line to be copied is left for the terminal to wrap.
    const lines = (list.screen + show.screen).split('\n').filter((line) => !/: (lobscope|http)/.test(line));
    expect(Math.max(...lines.map(columnsTaken))).toBeLessThanOrEqual(50);
  });

  test('a bar shows the time left, and Ctrl-C leaves the experiment running and says so once', async () => {
    const terminal = inTerminal(['run', endlessSpec], home, { throughLauncher: true });
    await terminal.shows(/░ \d+%, \d+ (s|min|h \d+ min) left: 0 of 1 run ended, 1 running/);
    terminal.pressCtrlC();
    const { code, screen } = await terminal.ended();
    const [, id] = /lobscope cancel (\S+)/.exec(screen)!;
    expect([code, await statusOf(id)]).toEqual([130, 'running']);
    expect(screen.trim().split('\n').slice(-3)).toEqual([
      `The experiment goes on, on the server at ${server.url}.`,
      `To watch it:  lobscope watch ${id}`,
      `To cancel it: lobscope cancel ${id}`,
    ]);
    expect(screen).not.toMatch(/░|goes on.*goes on/s);
    await cancel(id);
  });

  test('Ctrl-C cancels a simulation, which stores nothing', async () => {
    const terminal = inTerminal(['simulate', '--stocks=20', '--days=100'], home);
    await terminal.shows('ticks simulated');
    terminal.pressCtrlC();
    expect(await terminal.ended()).toMatchObject({ code: 130, screen: expect.stringContaining('Nothing was stored') });
    expect((await server.graphql('{ stocks { symbol } }')).stocks).toHaveLength(2);
  });

  test('a wait survives a dropped connection', async () => {
    const sockets: Socket[] = [];
    const relay = createServer((socket) => {
      const onward = connect(Number(new URL(server.url).port), '127.0.0.1');
      for (const each of [socket, onward]) sockets.push(each.on('error', () => {}));
      socket.pipe(onward).pipe(socket);
    }).listen(0, '127.0.0.1');
    await once(relay, 'listening');
    onTestFinished(() => void relay.close());
    const { id } = await launch(server, SLOW);
    const remote = { LOBSCOPE_URL: `http://127.0.0.1:${(relay.address() as any).port}`, LOBSCOPE_TOKEN: server.token };
    const terminal = inTerminal(['watch', id], remote);
    await terminal.shows('0 of 1 run ended');
    for (const socket of sockets) socket.destroy();
    await cancel(id);
    expect((await terminal.ended()).screen).toMatch(/was lost.*The server is back.*ALPHA: cancelled/s);
  });

  test('a wait leaves a stopped server stopped, and follows its work to the one that a command starts', async () => {
    const { id } = await launch(server, SLOW);
    const [patient, impatient] = [inTerminal(['watch', id], home), inTerminal(['watch', id], home)];
    await Promise.all([patient, impatient].map((terminal) => terminal.shows('0 of 1 run ended')));
    await server.stop();
    await impatient.shows('was lost');
    impatient.pressCtrlC();
    expect((await impatient.ended()).screen).toContain('out of reach. The experiment is not cancelled');

    const starter = inTerminal(['watch', id], { ...home, LOBSCOPE_THREADS: '0' });
    await starter.shows('0 of 1 run ended');
    const { pid } = JSON.parse(readFileSync(join(server.home, 'server.json'), 'utf8'));
    onTestFinished(() => void process.kill(pid));
    starter.pressCtrlC();
    expect((await starter.ended()).screen).toContain(`goes on in a background server (process ${pid})`);
    await patient.shows('The server is back');
    expect((await server.cli(['cancel', id, '--json'])).json).toMatchObject({
      kind: 'experiment',
      status: 'cancelled',
    });
    expect(JSON.parse(readFileSync(join(server.home, 'server.json'), 'utf8')).pid).toBe(pid);
    expect(await patient.ended()).toMatchObject({ code: 1, screen: expect.stringContaining('ALPHA: cancelled') });
  });
});
