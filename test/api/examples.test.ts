import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { variablesFor } from '../../apps/web/src/graphiql/example-variables.js';
import { EXAMPLES } from '../../apps/web/src/graphiql/examples.js';
import { writeBooks, writeScratchFile } from '../support/books.js';
import { startServer, type TestServer } from '../support/server.js';

let server: TestServer;

beforeAll(async () => {
  server = await startServer();
});
afterAll(() => server?.stop());

function blocksOf(page: string, language: string) {
  const text = readFileSync(join(import.meta.dirname, '../../docs', page), 'utf8');
  return [...text.matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, 'gms'))].map(([, code]) => code);
}

/** Over a socket, which takes every kind of operation. */
async function lastAnswer(query: string, variables?: object) {
  const answers = await Array.fromAsync(server.subscribe(query, variables));
  expect(
    answers.flatMap(({ errors }) => errors ?? []),
    query,
  ).toEqual([]);
  return answers.at(-1).data;
}

test("GraphiQL's examples run in turn from an empty installation, and those of the manual after them", async () => {
  const needsStock = EXAMPLES.find(({ query }) => query.includes('$stock'))!;
  await expect(variablesFor(needsStock, server.graphql)).rejects.toThrow(`“${EXAMPLES[1].title}”`);

  const answers: any = {};
  for (const example of EXAMPLES) {
    const data = await lastAnswer(example.query, await variablesFor(example, server.graphql));
    Object.assign(answers, data);
    if (data.simulateMarket) await lastAnswer(`subscription { importUpdated(id: "${data.simulateMarket.id}") { id } }`);
  }
  const { f1 } = answers.runUpdated.test;
  expect(answers).toMatchObject({
    snapshots: { length: 2 },
    experiment: { name: 'From GraphiQL' },
    scores: { rows: [{ f1: expect.closeTo(f1) }] },
    searchRuns: { runs: [{ test: { f1 } }] },
  });
  expect((await lastAnswer(EXAMPLES[0].query)).stocks).toHaveLength(2);

  const queries = blocksOf('api.md', 'graphql');
  expect(queries).not.toEqual([]);
  for (const query of queries) await lastAnswer(query, { id: answers.launchExperiment.id });
});

describe.skipIf(!process.env.LOBSCOPE_PYTHON)("the manual's scripts", () => {
  const SCRIPTS = [
    { language: 'python', file: 'sweep.py', program: process.env.LOBSCOPE_PYTHON! },
    { language: 'ts', file: 'sweep.mts', program: process.execPath },
    { language: 'sh', file: 'sweep.sh', program: 'bash' },
  ];

  beforeAll(async () => {
    const long = await writeBooks('LONG', { days: 2, ticksPerDay: 1500, levels: 10, seed: 1 });
    const short = await writeBooks('SHORT', { days: 1, ticksPerDay: 150, levels: 10, seed: 2 });
    expect((await server.cli(['import', long, short])).code).toBe(0);
  });

  /** All three at once, as retries of one another. */
  function runScripts(args: string[], token = server.token) {
    const PATH = [process.env.LOBSCOPE_SHELL_TOOLS, process.env.PATH].filter(Boolean).join(delimiter);
    const env = { PATH, LOBSCOPE_URL: server.url, LOBSCOPE_TOKEN: token };
    return Promise.all(
      SCRIPTS.map(async ({ language, file, program }) => {
        const path = await writeScratchFile(file, blocksOf('scripting.md', language)[0]);
        return new Promise<{ failed: boolean; stdout: string; stderr: string }>((resolve) =>
          execFile(program, [path, ...args], { env }, (error, stdout, stderr) =>
            resolve({ failed: Boolean(error), stdout, stderr }),
          ),
        );
      }),
    );
  }

  async function expectScores(name: string, outputs: { stdout: string }[]) {
    const { experiments } = await server.graphql(
      '{ experiments(limit: 9) { name runs { stock horizon test { f1 } baselines { momentum { f1 } } } } }',
    );
    const launched = experiments.filter((each) => each.name === name);
    expect(launched).toHaveLength(1);
    const expected = launched[0].runs
      .filter(({ stock }) => stock === 'LONG')
      .map(({ horizon, test, baselines }) =>
        [horizon, test.f1, baselines.momentum.f1].map((value) => expect.closeTo(value, 2)),
      );
    for (const { stdout } of outputs) {
      const rows = [...stdout.matchAll(/LONG(.*)/g)].map(([, cells]) => cells.match(/[\d.]+/g)!.map(Number));
      expect(rows, stdout).toEqual(expected);
    }
  }

  test('launch one experiment between them, wait, and print its scores', async () => {
    const outputs = await runScripts(['whole', 'LONG']);
    expect(outputs).toMatchObject(SCRIPTS.map(() => ({ failed: false })));
    await expectScores('whole', outputs);
  });

  test('print what finished, say why the rest failed, and fail', async () => {
    const outputs = await runScripts(['partial', 'LONG', 'SHORT']);
    expect(outputs).toMatchObject(
      SCRIPTS.map(() => ({ failed: true, stderr: expect.stringMatching(/SHORT failed: .*SHORT/) })),
    );
    await expectScores('partial', outputs);
  });

  test.each([
    ['an unknown stock', undefined, 'No books are stored for NONE'],
    ['a wrong token', 'wrong', 'with a valid token'],
  ])("end with the server's message for %s", async (_, token, message) => {
    const outputs = await runScripts(['refused', 'NONE'], token);
    expect(outputs).toEqual(
      SCRIPTS.map(() => ({ failed: true, stdout: '', stderr: expect.stringContaining(message) })),
    );
  });
});
