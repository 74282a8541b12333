import { readFileSync } from 'node:fs';
import { beforeAll, describe, expect, test } from 'vitest';
import { AWKWARD, AWKWARD_DATE, awkwardTicks, writeAwkwardDay } from '../support/awkward-day.js';
import { rowsOfCsv } from '../support/csv.js';
import { exported } from '../support/exports.js';
import { startServer, type TestServer } from '../support/server.js';
import { importLines } from '../support/stored-data.js';
import { upload } from '../support/imports.js';

const CLASSES = ['down', 'flat', 'up'];
/** Among the test samples, so that a study's numbering of the ticks is not the stored one. */
const CROSSED = 8500;
const TICKS = awkwardTicks.map((tick) => (tick.number === CROSSED ? { ...tick, ask: 9, mid: null } : tick));

// Only the reading of blocks differs between the databases, and the imports' tests do that on PostgreSQL.
describe("the explorer's queries", () => {
  let server: TestServer;
  let experimentId: string;
  let run;
  beforeAll(async () => {
    server = await startServer();
    await store(TICKS);
    const { json } = await server.run({ stocks: ['A'], epochs: 1, levels: 1 });
    [experimentId, run] = [json.id, json.runs[0]];
    return () => server.stop();
  });

  async function store(ticks) {
    const text = readFileSync(await writeAwkwardDay('A', ticks), 'utf8');
    expect((await importLines(server, [text], { replace: true, zone: 'Asia/Tokyo' })).error).toBeNull();
  }
  const ask = (fields: string, choice = '') => server.post(`{ bookDay(stock: "a", ${choice}) { ${fields} } }`);
  async function day(fields: string, choice = '') {
    const { data, errors } = await ask(fields, choice);
    expect(errors).toBeUndefined();
    return data.bookDay;
  }
  const refusal = async (fields: string, choice = '') => (await ask(fields, choice)).errors?.[0].message;
  async function predictions(runId: string, range: string) {
    const fields = `predictions(run: "${runId}", ${range}) { starts samples confusions probabilities day { samples } }`;
    for (;;) {
      const answer = (await day(fields)).predictions;
      if (answer) return answer;
    }
  }

  test.each([
    ['clock', 'most: 50'],
    ['clock', 'most: 2000'],
    ['clock', 'from: 37400e9, to: 37600e9'],
    ['ticks', 'most: 20'],
    ['ticks', 'from: 4000, to: 4600'],
  ])('columns by %s (%s) are what the file gives, read afresh or from memory', async (axis, range) => {
    const fields = `columns(axis: ${axis}, ${range}) { from to width firstTicks lastTicks lows highs mids bidSizes }`;
    const { columns } = await day(fields);
    const positionOf = ({ seconds, number }) => (axis === 'clock' ? seconds * 1e9 : number);
    const inside = TICKS.filter((tick) => columns.from <= positionOf(tick) && positionOf(tick) < columns.to);
    const groups = [
      ...TICKS.filter((tick) => positionOf(tick) < columns.from)
        .slice(-1)
        .map((tick) => [tick]),
      ...Map.groupBy(inside, (tick) => Math.floor(positionOf(tick) / columns.width)).values(),
    ];
    expect(columns).toMatchObject({
      firstTicks: groups.map(([first]) => first.number),
      lastTicks: groups.map((group) => group.at(-1)!.number),
      lows: groups.map((group) => Math.min(...group.flatMap(({ mid }) => mid ?? []))),
      highs: groups.map((group) => Math.max(...group.flatMap(({ mid }) => mid ?? []))),
      mids: groups.map((group) => group.at(-1)!.mid),
      bidSizes: groups.map((group) => [group.at(-1)!.size, 7]),
    });
    expect(Math.max(...columns.highs)).toBe(TICKS[AWKWARD.spike - 1].mid);
    expect((await day(fields)).columns).toEqual(columns);
  });

  test('a book stands until the next, but not through a break', async () => {
    const { starts, ends, lastTicks } = (await day('columns { starts ends lastTicks }')).columns;
    expect(lastTicks.filter((_, at) => ends[at] < starts[at + 1])).toEqual([AWKWARD.firstOfAfternoon - 1]);
  });

  test('a tick is found by its number or by a time, on either clock', async () => {
    const { tick } = await day(`tick(number: ${AWKWARD.oneSided}) { timeNs snapshot { usable asks { price } } }`);
    expect(tick).toEqual({ timeNs: TICKS[AWKWARD.oneSided - 1].seconds * 1e9, snapshot: { usable: false, asks: [] } });
    const at = async (time) => (await day('tick { number }', `time: "${time}"`))?.tick.number;
    const times = ['02T09:00', '02T10:00:01', '02T01:00:01.5Z', '02T11:00', '02T23:00', '02T23:00Z'];
    const numbers = [1, 6, 6, AWKWARD.firstOfAfternoon - 1, AWKWARD.ticks, undefined];
    expect(await Promise.all(times.map((time) => at(`2024-01-${time}`)))).toEqual(numbers);
  });

  test('arguments past their limits are refused by name', async () => {
    expect(await refusal('columns(most: 2001) { to }')).toMatch(/^most: .*2000/);
    expect(await refusal('columns(from: 5, to: 5) { to }')).toMatch(/^to: 5 must be above/);
    expect(await refusal('columns(to: 1e300) { to }')).toMatch(/^to: /);
    expect(await refusal('tick(number: 9001) { number }')).toMatch(/ticks 1 to 9000/);
    expect(await refusal('id', 'date: "2 January"')).toMatch(/^date: /);
    expect(await refusal('id', 'date: "2024-01-03", time: "2024-01-02T10:00"')).toMatch(/not on 2024-01-03/);
    expect(await refusal('predictions(run: "none") { to }')).toMatch(/no finished price run/);
  });

  test("predictions lie on their own stored ticks and add up to the run's scores, an external model's too", async () => {
    const rows = rowsOfCsv(await exported(server, 'predictions', { run: run.id, format: 'csv' }));
    const usable = TICKS.filter(({ mid }) => mid !== null);
    const numbers = rows.map(({ sample }) => usable[sample.split(':').at(-1)].number);
    const single = await predictions(run.id, 'axis: ticks, from: 7002, most: 2000');
    expect(single.starts).toEqual(numbers);
    expect(numbers).toEqual(expect.arrayContaining([CROSSED - 1, CROSSED + 1]));
    expect(single.confusions.map((counts) => counts.indexOf(1))).toEqual(
      rows.map(({ label, predicted }) => 3 * CLASSES.indexOf(label) + CLASSES.indexOf(predicted)),
    );
    expect(single.probabilities.map(([, , up]) => up)).toEqual(rows.map(({ p_up }) => expect.closeTo(Number(p_up), 6)));

    const total = ({ confusions }) => confusions.reduce((sums, counts) => sums.map((sum, at) => sum + counts[at]));
    const thinned = await predictions(run.id, 'most: 100');
    expect(total(thinned)).toEqual(run.test.confusion.flat());
    const { lastNs, columns } = await day('lastNs columns(most: 100) { width }');
    expect(thinned.starts.at(-1)).toBe(lastNs - 7e9 - ((lastNs - 7e9) % columns.width));

    const body = ['sample,predicted', ...rows.map(({ sample, label }) => `${sample},${label}`)].join('\n');
    const uploadId = await upload(server, 'mine.csv', body);
    await server.graphql(
      `mutation { scorePredictions(experimentId: "${experimentId}", name: "Oracle", uploads: ["${uploadId}"]) { name } }`,
    );
    const { runs } = await day('runs { id model coversDay }');
    expect(runs).toMatchObject([
      { id: run.id, coversDay: true },
      { model: 'Oracle (external)', coversDay: true },
    ]);
    const external = await predictions(runs[1].id, 'most: 100');
    const [down, flat, up] = run.split.test.classCounts;
    expect([total(external), external.probabilities]).toEqual([[down, 0, 0, 0, flat, 0, 0, 0, up], null]);
  });

  test('kept predictions are not laid over a replaced day, and return with its content', async () => {
    const before = await predictions(run.id, 'most: 10');
    await store(TICKS.slice(1));
    expect(await day(`ticks runs(id: "${run.id}") { readOtherTicks }`)).toEqual({
      ticks: 8999,
      runs: [{ readOtherTicks: true }],
    });
    expect(await refusal(`predictions(run: "${run.id}") { to }`)).toContain(
      `other ticks than A now has on ${AWKWARD_DATE}`,
    );
    await store(TICKS);
    expect(await predictions(run.id, 'most: 10')).toEqual(before);
  });
});
