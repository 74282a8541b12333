import { afterAll, beforeAll, expect, test } from 'vitest';
import { clientOf, startServer, type TestServer } from '../support/server.js';
import { describeInBrowser, expectAccessible, goToSection, openPage, signedInPage, WAIT } from './browser.fixture.js';

describeInBrowser('a session in the browser', () => {
  let server: TestServer;
  beforeAll(async () => {
    server = await startServer();
  });
  afterAll(() => server.stop());

  test('asks for a credential, refuses a wrong one, takes a pasted link and signs out', async () => {
    const page = await openPage(server, { expectedErrors: /401/ });
    const paste = async (text: string) => {
      await page.getByLabel('Sign-in link or token').fill(text);
      await page.keyboard.press('Enter');
    };
    await page.goto('/stocks/');
    await page.getByText('npm start').waitFor();
    await paste('wrong-token');
    await page.getByText('did not accept that token').waitFor();
    await expectAccessible(page);
    await paste(` ${server.url}/#token=${server.token} `);
    await page.getByText('No stocks yet').waitFor();
    expect(await page.evaluate(() => [localStorage.length, sessionStorage.length, document.cookie])).toEqual([
      0,
      0,
      '',
    ]);

    await page.getByRole('button', { name: 'Sign out' }).click();
    await page.getByRole('heading', { name: 'Sign in' }).waitFor();
    await page.reload();
    await page.getByRole('heading', { name: 'Sign in' }).waitFor();
  });

  test.each(['a new tab', 'an open page'])('takes the token out of the address in %s', async (where) => {
    const page = await openPage(server);
    if (where === 'an open page') {
      await page.goto('/');
      await page.getByRole('heading', { name: 'Sign in' }).waitFor();
    }
    await page.goto(`/#token=${server.token}`);
    await page.getByText('No experiments yet').waitFor();
    expect(page.url()).toBe(`${server.url}/`);
    await page.reload();
    await page.getByText('No experiments yet').waitFor();
  });

  test('says when a link leads nowhere', async () => {
    const page = await signedInPage(server, '/', { expectedErrors: /404/ });
    const links = { experiment: '/experiment/?id=1', run: '/run/', stock: '/stock/?symbol=NONE', page: '/nowhere/' };
    for (const [what, path] of Object.entries(links)) {
      await page.goto(path);
      expect(await page.getByRole('heading', { level: 1 }).innerText()).toBe(`No such ${what}`);
    }
  });

  test('reports a server that is out of reach, and recovers by itself', async () => {
    const page = await signedInPage(server, '/', { expectedErrors: /ERR_CONNECTION_REFUSED/ });
    await page.getByText('No experiments yet').waitFor();
    await page.route('**/graphql', (route) => route.abort('connectionrefused'));
    await goToSection(page, 'Stocks');
    await page.getByText('The server did not answer.').waitFor();
    await page.unroute('**/graphql');
    await page.getByText('No stocks yet').waitFor();
    expect(await page.getByText('Reconnecting…').count()).toBe(0);
  });

  test('follows the system theme until another is chosen, and applies that before any script file loads', async () => {
    const page = await signedInPage(server, '/', { colorScheme: 'dark', expectedErrors: /ERR_FAILED/ });
    const redOfPage = async () =>
      Number(/\d+/.exec(await page.evaluate(() => getComputedStyle(document.body).backgroundColor))![0]);
    expect(await redOfPage()).toBeLessThan(50);
    await page.getByRole('button', { name: 'Theme' }).click();
    await page.route('**/*.js', (route) => route.abort());
    await page.reload();
    expect(await redOfPage()).toBeGreaterThan(200);
  });

  // Last, since the server is a group's from here on.
  test('takes a person from invitation to removal', async () => {
    const owner = await signedInPage(server, '/people/');
    await owner.getByRole('link', { name: 'set a password' }).click();
    await owner.getByLabel('E-mail address').fill('first@example.org');
    await owner.getByLabel('New password').fill("the first owner's password");
    await owner.keyboard.press('Enter');
    await owner.getByText('other browsers are signed out').waitFor();
    await goToSection(owner, 'People');
    await owner.getByLabel('Their role').selectOption('viewer');
    await owner.getByRole('button', { name: 'Create invitation' }).click();
    const link = await owner.getByText('#join=').innerText();
    await expectAccessible(owner);

    const page = await openPage(server, { expectedErrors: /401/ });
    const login = async (label: string) => {
      await page.getByLabel('E-mail address').fill('joiner@example.org');
      await page.getByLabel(label, { exact: true }).fill('a long enough password');
      await page.keyboard.press('Enter');
    };
    await page.goto(link);
    await page.getByLabel('Name').fill('Joiner');
    await expectAccessible(page);
    await login('New password');
    await page.getByRole('button', { name: 'Sign out' }).click();
    await login('Password');
    await page.getByRole('link', { name: 'Your account: Joiner' }).click();
    expect(await page.getByRole('navigation').getByRole('link').allInnerTexts()).toEqual([
      'Experiments',
      'Runs',
      'Compare',
      'Scans',
      'Stocks',
      'Workers',
      'API',
    ]);
    await page.getByLabel('What it is for').fill('scripts');
    await page.getByRole('button', { name: 'Create token' }).click();
    const script = clientOf(server.url, await page.getByText(/^lobscope_\S{43}$/).innerText());
    await expectAccessible(page);
    const role = async () => (await script.post('{ me { role } }')).data?.me.role;
    expect(await role()).toBe('viewer');

    await owner.reload();
    await owner.getByLabel('Role of Joiner').selectOption('member');
    await expect.poll(role, WAIT).toBe('member');
    owner.on('dialog', (dialog) => void dialog.accept());
    await owner.getByRole('button', { name: 'Remove Joiner' }).click();
    await owner.getByText('joiner@example.org').waitFor({ state: 'detached' });
    expect(await role()).toBeUndefined();
    await page.goto('/stocks/');
    await login('Password');
    await page.getByText('or the password is wrong').waitFor();
  });
});
