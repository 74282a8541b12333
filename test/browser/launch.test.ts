import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { launch } from '../support/experiments.js';
import { addPerson, type TestPerson } from '../support/people.js';
import { scratchFolder } from '../support/scratch.js';
import { startServer, type TestServer } from '../support/server.js';
import { simulate } from '../support/stored-data.js';
import {
  describeInBrowser,
  expectAccessible,
  goToSection,
  idInAddress,
  openPage,
  pageOf,
  signedInPage,
  tableRows,
} from './browser.fixture.js';

const COMMAND_LINE = join(import.meta.dirname, '../../apps/api/dist/cli/main.js');
const LAUNCH = `mutation ($spec: ExperimentSpec!, $name: String, $tags: [String!], $backend: String) {
  launchExperiment(spec: $spec, name: $name, tags: $tags, backend: $backend) { id }
}`;
const RECORD = 'name tags notes spec requestedBackend runs { stock settings }';
const MARKUP = '<img src=x><b>bold</b>';

describeInBrowser('launching, discussing and deleting in the browser', () => {
  let server: TestServer;
  let member: TestPerson;
  beforeAll(async () => {
    // Nothing here needs a result.
    server = await startServer({ env: { LOBSCOPE_THREADS: '0' } });
    expect(await simulate(server, { stocks: 4, days: 1, ticksPerDay: 2500 })).toMatchObject({ status: 'finished' });
    member = await addPerson(server, 'member', '<i>member</i>');
  });
  afterAll(() => server.stop());

  const recordOf = async (id) => (await server.graphql(`{ experiment(id: "${id}") { ${RECORD} } }`)).experiment;
  const allIds = async () => (await server.graphql('{ experiments { id } }')).experiments.map(({ id }) => id);

  async function launchFrom(page) {
    await page.getByRole('button', { name: /^Launch \d/ }).click();
    await page.waitForURL(/\/experiment\//);
    return recordOf(idInAddress(page));
  }

  test('a question and a click compare two models over sectors, once, though a reply is lost', async () => {
    const page = await signedInPage(server, '/launch/', { expectedErrors: /ERR_FAILED/ });
    await page.getByRole('button', { name: /^Is there anything to find/ }).click();
    await page.getByRole('button', { name: /^Which model wins.*4 stocks in 2 sectors/ }).click();
    await page.getByRole('figure', { name: 'Class balance' }).getByText('SIM1-04', { exact: true }).waitFor();
    await expectAccessible(page);

    const before = await allIds();
    await page.route('**/graphql', async (route) => {
      if (!route.request().postData()?.includes('launchExperiment')) return route.fallback();
      await route.fetch();
      await route.abort();
    });
    await page.getByRole('button', { name: 'Launch 8 runs' }).dblclick();
    await page.getByRole('alert').getByText('It is safe to press Launch again').waitFor();
    await page.unrouteAll({ behavior: 'wait' });
    await page.reload();
    const { spec } = await launchFrom(page);
    expect(spec).toMatchObject({ models: ['anonymous-lob', 'deeplob'], stocks: { length: 4 } });
    expect(await allIds()).toEqual([idInAddress(page), ...before]);
  });

  test('shows faults at their fields, and a file, a call and a script that launch what the form does', async () => {
    const page = await signedInPage(server, '/launch/?stock=SIM1-02&stock=GONE&trainFrom=2024-01-02', {
      permissions: ['clipboard-read', 'clipboard-write'],
    });
    await page.getByText('Left out, since no books are stored for them: GONE.').waitFor();
    const invalid = page.locator('[aria-invalid=true]');
    await page.getByRole('alert').getByText('Give all six dates or none.').waitFor();
    expect(await page.getByLabel('Train to').and(invalid).count()).toBe(1);
    await page.getByLabel('Train from').clear();
    await page.getByLabel('Horizons', { exact: true }).fill('20, x');
    await page.getByRole('alert').getByText('“x” is not a whole number').waitFor();
    await page.getByText('Correct first: Horizons.').waitFor();
    await page.getByLabel('Horizons', { exact: true }).fill('20, 50');

    const name = `-it's "$HOME" \`id\` \\n ${MARKUP} 恒生 😀`;
    // Too long for a query string.
    const notes = `END\n'''""" $(id) \\\n\t${'long '.repeat(3500)}end`;
    await page.getByLabel('Name', { exact: true }).fill(name);
    await page.getByLabel('Tags').fill("It's $1, --B");
    await page.getByLabel('Notes').fill(notes);
    await page.getByRole('checkbox', { name: /^Mirror/ }).uncheck();
    await page.getByLabel('Backend').selectOption('wasm');
    await page.waitForURL(/backend=wasm/);
    await page.reload();

    const copied = async (way: string, title: string): Promise<string> => {
      await page.getByRole('radio', { name: way }).click();
      await page.getByRole('button', { name: `Copy ${title}` }).click();
      const shown = `${await page.getByRole('group', { name: title }).textContent()}\n`;
      await expect.poll(() => page.evaluate('navigator.clipboard.readText()')).toBe(shown);
      expect(shown).not.toContain(server.token);
      return shown;
    };
    const cwd = scratchFolder();
    writeFileSync(join(cwd, 'spec.json'), await copied('Spec file', 'spec.json'));
    writeFileSync(join(cwd, 'launch.py'), await copied('Python', 'Python script'));
    writeFileSync(join(cwd, 'lobscope'), `#!/bin/sh\nexec '${process.execPath}' '${COMMAND_LINE}' "$@"`, {
      mode: 0o755,
    });
    const env = { PATH: `${cwd}:${process.env.PATH}`, LOBSCOPE_URL: server.url, LOBSCOPE_TOKEN: server.token };
    const run = (program: string, ...args: string[]) => promisify(execFile)(program, args, { cwd, env });

    const [command, call] = [await copied('Spec file', 'Command'), await copied('GraphQL', 'GraphQL call')];
    const fromPython = (await run(process.env.LOBSCOPE_PYTHON!, '-I', '-S', 'launch.py')).stdout.trim();
    const fromCall = JSON.parse((await run('sh', '-c', call)).stdout).data.launchExperiment.id;
    const waiting = run('sh', '-c', command).catch(({ stderr }) => stderr);
    await expect.poll(async () => (await allIds())[0]).not.toBe(fromCall);
    const [fromFile] = await allIds();
    await server.graphql(`mutation { cancelExperiment(id: "${fromFile}") { id } }`);
    expect(await waiting).toContain('cancelled');

    const fromForm = await launchFrom(page);
    expect(fromForm).toMatchObject({ name, notes, tags: ['--b', "it's $1"], requestedBackend: 'wasm' });
    expect(fromForm.spec).toMatchObject({ stocks: ['SIM1-02'], horizons: [20, 50], mirror: false });
    for (const id of [fromPython, fromCall, fromFile]) expect(await recordOf(id)).toEqual(fromForm);
  });

  async function openClone(settings: object) {
    const spec = { ...settings, stocks: ['SIM1-03', 'SIM1-01'] };
    const { id } = (await server.graphql(LAUNCH, { spec, tags: ['kept'], backend: 'cpu' })).launchExperiment;
    return { id, page: await signedInPage(server, `/launch/?clone=${id}`) };
  }

  test('a clone marks its changes, and has the same settings without them', async () => {
    const settings = { preset: 'paper', mirror: true, models: ['deeplob', 'broker-id'], learningRates: [1e-6] };
    const { id, page } = await openClone({ study: 'price', ...settings });
    await page.getByLabel('Seeds').fill('1, 2');
    await page.getByRole('checkbox', { name: /^SIM1-04/ }).check();
    await page.getByText('Changed from 1', { exact: true }).waitFor();
    const changes = page.getByRole('list', { name: 'Changes' }).getByRole('listitem');
    expect(await changes.allInnerTexts()).toEqual(['Stocks added: SIM1-04', 'Seeds: 1 → 1, 2']);

    await page.getByRole('link', { name: 'Undo the changes' }).click();
    await page.getByText('with no change yet').waitFor();
    expect(await launchFrom(page)).toEqual(await recordOf(id));
    await page.getByRole('link', { name: 'Clone with changes' }).click();
    await page.getByText('with no change yet').waitFor();
  });

  test('a spoofing clone shows refusals of a checkbox and of a hidden setting, and has the same settings', async () => {
    const settings = { preset: 'figure-4', detectors: ['oc-svm'], pool: true, prevalence: 0.01 };
    const { id, page } = await openClone({ study: 'spoofing', ...settings });
    await page.route('**/graphql', (route) => {
      const { operationName, variables } = route.request().postDataJSON();
      if (operationName !== 'Preview' || !variables.spec.seeds?.includes(2)) return route.fallback();
      return route.fulfill({ json: { errors: [{ message: 'pool: These feeds differ.\nmodes: Not in this form.' }] } });
    });
    await page.getByLabel('Seeds').fill('2');
    for (const text of ['These feeds differ.', 'Not in this form.'])
      await page.getByRole('alert').getByText(text).waitFor();
    await page.getByLabel('Seeds').fill('1');
    expect(await launchFrom(page)).toEqual(await recordOf(id));
  });

  test('the picker finds and ticks stocks past the first thousand', async () => {
    const page = await openPage(server);
    const { stock } = await server.graphql('{ stock(symbol: "SIM1-01") { simulated days ticks feed queues brokers } }');
    const symbols = [...Array.from({ length: 2000 }, (_, index) => `A${index}`), 'SIM1-01'];
    const stored = symbols.map((symbol, index) => ({
      ...stock,
      symbol,
      sector: index < 2000 ? `S${index % 5}` : 'Last',
    }));
    await page.route('**/graphql', (route) => {
      const { operationName, variables } = route.request().postDataJSON();
      if (operationName !== 'StockPage') return route.fallback();
      return route.fulfill({ json: { data: { stocks: stored.slice(variables.offset).slice(0, variables.limit) } } });
    });
    await page.goto(`/launch/#token=${server.token}`);
    await page.getByText('0 of 2,001 chosen').waitFor();
    expect(await page.getByRole('region', { name: 'Stocks' }).getByRole('checkbox').count()).toBeLessThan(40);
    await page.getByRole('checkbox', { name: 'S3', exact: true }).check();
    await page.getByText('400 of 2,001 chosen').waitFor();
    await page.waitForURL(/\?study=price&sector=S3$/);
    await page.getByRole('checkbox', { name: 'S3', exact: true }).uncheck();
    await page.getByLabel('Find a stock or sector').fill('sim1');
    await page.getByRole('checkbox', { name: /^SIM1-01/ }).check();
    expect((await launchFrom(page)).spec.stocks).toEqual(['SIM1-01']);
  });

  test('a member renames, tags, writes notes against another editor, and comments, all as text', async () => {
    const spec = { study: 'price', stocks: ['SIM1-01'] };
    await server.graphql(LAUNCH, { spec, tags: ['baseline'] });
    const { id } = (await member.graphql(LAUNCH, { spec })).launchExperiment;
    const page = await pageOf(server, member, `/experiment/?id=${id}`);
    const press = (name: string) => page.getByRole('button', { name, exact: true }).click();

    await press('Rename');
    await page.getByLabel('New name').fill(MARKUP);
    await page.keyboard.press('Enter');
    await page.getByRole('heading', { level: 1, name: MARKUP }).waitFor();
    await page.getByLabel('Add a tag').fill('<U>new, BASE');
    await page.locator('option[value="<U>new, baseline"]').waitFor({ state: 'attached' });
    await page.keyboard.press('Enter');
    await press('Remove the tag base');
    await expect
      .poll(() => page.getByRole('list', { name: 'Tags' }).getByRole('link').allInnerTexts())
      .toEqual(['<u>new']);

    await press('Write notes');
    await page.getByLabel('Notes', { exact: true }).fill(MARKUP);
    // Theirs are saved at the last moment, so that the page cannot have heard of them.
    await page.route('**/graphql', async (route) => {
      if (route.request().postDataJSON().operationName === 'SetNotes') {
        await server.graphql(`mutation { setNotes(id: "${id}", notes: "<b>Theirs</b>") { id } }`);
      }
      await route.fallback();
    });
    await press('Save the notes');
    await page.getByRole('alert').getByText('<b>Theirs</b>').waitFor();
    await page.unrouteAll({ behavior: 'wait' });
    await expectAccessible(page);
    await press('Keep both');
    await press('Save the notes');
    await page.getByRole('button', { name: 'Edit the notes' }).waitFor();
    expect((await recordOf(id)).notes).toBe(`<b>Theirs</b>\n\n${MARKUP}`);

    const comments = page.getByRole('list', { name: 'Comments' });
    await page.getByLabel('Add a comment').fill('First');
    await press('Comment');
    await press('Edit the comment');
    await page.getByLabel('Your comment').fill(MARKUP);
    await press('Save the comment');
    await comments.getByText(/^<i>member<\/i> .*edited$/).waitFor();
    expect(await comments.locator('p').innerText()).toBe(MARKUP);
    expect(await page.getByRole('main').locator('img, b, i, u').count()).toBe(0);
    page.once('dialog', (dialog) => dialog.accept());
    await press('Delete the comment');
    await page.getByText('No comments yet.').waitFor();

    await server.graphql(`mutation { addComment(experimentId: "${id}", text: "From a colleague") { id } }`);
    await comments.getByText('From a colleague').waitFor();
  });

  test('a viewer sees who launched an experiment, nothing to change, and an error where a query fails', async () => {
    await launch(member, { stocks: ['SIM1-01'] });
    const page = await pageOf(server, await addPerson(server, 'viewer'), '/');
    await page.getByRole('row', { name: '<i>member</i>' }).first().getByRole('link').click();
    await page.getByText('by <i>member</i>').waitFor();
    expect(await page.getByRole('button', { name: /Delete|Cancel|Share|Score/ }).count()).toBe(0);

    await page.route('/graphql', (route) =>
      route.request().postDataJSON().operationName === 'Run'
        ? route.fulfill({ json: { errors: [{ message: 'The disk is full.' }] } })
        : route.continue(),
    );
    await page.getByRole('link', { name: 'seed 1' }).click();
    await page.getByRole('alert').filter({ hasText: 'The disk is full.' }).waitFor();

    await goToSection(page, 'Stocks');
    await page.getByRole('link', { name: 'SIM1-01', exact: true }).waitFor();
    expect(await page.getByLabel('Sector of SIM1-01').count()).toBe(0);
    await page.getByRole('link', { name: 'SIM1-01', exact: true }).click();
    await page.getByRole('button', { name: 'Download books as CSV' }).waitFor();
    expect(await page.getByText(/Review the deletion|Launch an experiment/).count()).toBe(0);
    await page.goto('/import/');
    await page.getByText('Viewers cannot import').waitFor();
  });

  test('an author deletes an experiment, finds it in the bin, and restores it with its runs cancelled', async () => {
    const { id } = await launch(member, { stocks: ['SIM1-01'], seeds: [1, 2] });
    const page = await pageOf(server, member, `/experiment/?id=${id}`);
    page.once('dialog', (dialog) => void dialog.accept());
    await page.getByRole('button', { name: 'Delete' }).click();
    const bin = page.getByRole('table', { name: 'Deleted experiments' });
    await bin.waitFor();
    const [[, name, runs, deleted, keptUntil]] = await tableRows(bin);
    expect([name, runs]).toEqual(['<i>member</i>', '2']);
    expect(Math.round((Date.parse(keptUntil) - Date.parse(deleted)) / 86_400_000)).toBe(30);

    await expectAccessible(page);

    await page.getByRole('button', { name: 'Restore' }).click();
    await page.getByRole('row', { name: /seed 2.*Cancelled/ }).waitFor();
    await page.getByText('No run finished, so there is no answer.').waitFor();
  });
});
