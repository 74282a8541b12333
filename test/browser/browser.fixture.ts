import { readFile } from 'node:fs/promises';
import type { Browser, BrowserContextOptions, Locator, Page } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, onTestFinished } from 'vitest';
import { chromiumPath as executablePath } from '../support/chromium.js';
import { launchChromium } from '../support/launch-chromium.js';
import type { TestServer } from '../support/server.js';

const INSTALL = process.platform === 'darwin' ? 'brew install --cask chromium' : 'sudo apt-get install chromium';

export const WAIT = { timeout: 45_000 };

let browser: Browser;

/** A suite with a Chromium, or a skipped one where there is none. */
export function describeInBrowser(name: string, suite: () => void) {
  if (!executablePath) {
    // Not console.warn, which vitest hides for a file whose tests are all skipped.
    process.stderr.write(`Skipping "${name}": no Chromium. Run \`${INSTALL}\`, or set LOBSCOPE_CHROMIUM.\n`);
    return describe.skip(name, suite);
  }
  return describe(name, () => {
    beforeAll(async () => {
      browser = await launchChromium(executablePath);
    });
    afterAll(() => browser?.close());
    suite();
  });
}

/**
 * A page in a fresh profile. The test fails if it reaches another origin, throws, or logs an error other than those
 * in `expectedErrors`.
 */
export async function openPage(server: TestServer, options: BrowserContextOptions & { expectedErrors?: RegExp } = {}) {
  const { expectedErrors, ...contextOptions } = options;
  const context = await browser.newContext({ baseURL: server.url, ...contextOptions });
  context.setDefaultTimeout(WAIT.timeout);
  const page = await context.newPage();
  const faults: string[] = [];
  const checkHost = (url: string) => {
    if (/^(data|blob):/.test(url)) return;
    if (new URL(url).host !== new URL(server.url).host) faults.push(`request to ${url}`);
  };
  page.on('request', (request) => checkHost(request.url()));
  page.on('websocket', (socket) => checkHost(socket.url()));
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => {
    if (message.type() === 'error' && !expectedErrors?.test(message.text())) faults.push(message.text());
  });
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  return page;
}

export async function signedInPage(server: TestServer, path: string, options?: Parameters<typeof openPage>[1]) {
  const page = await openPage(server, options);
  await page.goto(`${path}#token=${server.token}`);
  // Leaving the page any sooner would lose the session that the link is being exchanged for.
  await page.getByRole('button', { name: 'Sign out' }).waitFor();
  return page;
}

/** A page with the session of someone from `addPerson`. */
export async function pageOf(
  server: TestServer,
  person: { cookie: string },
  path: string,
  options?: Parameters<typeof openPage>[1],
) {
  const page = await openPage(server, options);
  const [name, value] = person.cookie.split('=');
  await page.context().addCookies([{ name, value, url: server.url }]);
  await page.goto(path);
  return page;
}

/** Fails on any serious or critical finding of axe, in the light theme or the dark. Wait for the page's data first. */
export async function expectAccessible(page: Page) {
  // Evaluated, since the content security policy refuses a script tag.
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate((await import('axe-core')).default.source);
  const findings = await page.evaluate(async () => {
    const { dataset } = document.documentElement;
    const chosen = dataset.theme;
    const found: string[] = [];
    for (const [theme, runOnly] of [['light'], ['dark', ['color-contrast', 'link-in-text-block']]] as any) {
      dataset.theme = theme;
      // Text that is fading in would be measured half way.
      for (const animation of document.getAnimations()) {
        if (animation.effect?.getComputedTiming().endTime !== Infinity) animation.finish();
      }
      const { violations } = await (window as any).axe.run({ runOnly, resultTypes: ['violations'], preload: false });
      for (const { id, impact, nodes } of violations) {
        if (impact !== 'serious' && impact !== 'critical') continue;
        found.push(...nodes.map(({ html, failureSummary }) => `${id} (${theme}): ${html} ${failureSummary}`));
      }
    }
    dataset.theme = chosen;
    return found;
  });
  expect(findings, page.url()).toEqual([]);
}

/** Presses the button under a chart or table, and gives the file's bytes. */
export async function savedFile(page: Page, label: string, format: 'SVG' | 'PNG' | 'CSV') {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: `Save ${label} as ${format}` }).click(),
  ]);
  return readFile(await download.path());
}

export async function goToSection(page: Page, name: string) {
  await page.getByRole('navigation').getByRole('link', { name }).click();
  await page.getByRole('heading', { level: 1, name, exact: true }).waitFor();
}

export async function importFiles(page: Page, ...paths: string[]) {
  await page.getByLabel('Choose files').setInputFiles(paths);
  await page.getByRole('button', { name: /^Import \d/ }).click();
}

/** The text of each cell in a table's body, by row. */
export function tableRows(table: Locator) {
  return table
    .locator('tbody tr')
    .evaluateAll((rows: any[]) => rows.map((row) => [...row.cells].map((cell) => cell.innerText.trim())));
}

/** A named value in a list of facts, with its detail. */
export async function fact(within: Page | Locator, name: string) {
  return (await within.locator(`dt:text-is("${name}") + dd`).innerText()).split('\n');
}

/** A figure and the ends of its interval, as a cell shows them. */
export function shownNumbers(text: string) {
  return (text.match(/[−+]?\d[\d,.]*/g) ?? []).map(shownNumber);
}

export const toThreePlaces = (values: number[]) => values.map((value) => expect.closeTo(value, 3));

export const idInAddress = (page: Page) => new URL(page.url()).searchParams.get('id');

export function shownNumber(text: string) {
  return Number.parseFloat(text.replace('−', '-').replaceAll(',', ''));
}
