import type { Study } from '@lobscope/api/experiments/study-types';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '../../test/support/launch-chromium.js';
import type { Driver, Market, Spec } from './driver.js';

/** Playwright's own waits look again only every half second, once a wait has grown long. */
const LOOK_EVERY_MS = 50;
const PATIENCE_MS = 300_000;

/** It is there once an experiment's report is. */
export const REPORT = 'button[aria-label="Download all tables as CSV"]';

/** Times include loading the page and filling its form. */
export class PageDriver implements Driver {
  constructor(
    private readonly page: Page,
    private readonly studies: readonly Study[],
  ) {}

  async open(path: string, shown: string): Promise<void> {
    await this.page.goto(path);
    await this.untilShown(shown);
  }

  async import(paths: readonly string[]): Promise<void> {
    await this.page.goto('/import/');
    await this.page.getByLabel('Choose files').setInputFiles([...paths]);
    await this.untilShown('button.primary:enabled');
    await this.page.getByRole('button', { name: /^Import \d/ }).click();
    await this.untilShown(':text("Import finished")');
  }

  async simulate({ stocks, days, ticksPerDay, seed }: Market): Promise<void> {
    await this.page.goto('/import/?source=simulation');
    for (const [label, value] of Object.entries({ Stocks: stocks, Days: days, 'Ticks a day': ticksPerDay, Seed: seed }))
      await this.page.getByLabel(label, { exact: true }).fill(String(value));
    await this.page.getByRole('button', { name: 'Simulate', exact: true }).click();
    await this.untilShown(':text("Simulation finished")');
  }

  async run({ study, stocks, ...settings }: Spec): Promise<void> {
    await this.page.goto(`/launch/?study=${study}&${stocks.map((symbol) => `stock=${symbol}`).join('&')}`);
    await this.page.getByText('Advanced settings').click();
    for (const [name, value] of Object.entries(settings)) await this.set(study, name, [value].flat().map(String));
    await this.page.getByRole('button', { name: /^Launch/ }).click();
    await this.untilShown('header :text-is("Finished")');
    await this.untilShown(REPORT);
  }

  async scan(runId: string, stocks: readonly string[]): Promise<void> {
    await this.page.goto(`/scan/new/?run=${runId}`);
    for (const symbol of stocks) await this.page.getByRole('checkbox', { name: new RegExp(`^${symbol} `) }).check();
    await this.page.getByRole('button', { name: /^Scan \d/ }).click();
    await this.untilShown('header :text-is("Finished")');
  }

  async export(id: string): Promise<void> {
    await this.open(`/experiment/?id=${id}`, REPORT);
    await Promise.all([this.page.waitForEvent('download'), this.page.locator(REPORT).click()]);
  }

  /** So that a page's polling does not load the other interfaces' turns. */
  async leave(): Promise<void> {
    await this.page.goto('about:blank');
  }

  private async set(study: string, name: string, values: string[]): Promise<void> {
    const setting = this.studies.find((each) => each.name === study)?.settings.find((each) => each.name === name);
    if (!setting) throw new Error(`The ${study} study has no setting ${name}.`);
    if (!setting.choices) return this.page.getByLabel(setting.title, { exact: true }).fill(values.join());
    const boxes = this.page.getByRole('group', { name: setting.title, exact: true }).locator('input');
    for (const [at, choice] of setting.choices.entries()) await boxes.nth(at).setChecked(values.includes(choice));
  }

  private async untilShown(selector: string): Promise<void> {
    const failure = this.page.locator('main [role=alert]');
    const ending = this.page.locator(selector).or(failure);
    for (const deadlineMs = performance.now() + PATIENCE_MS; (await ending.count()) === 0; await sleep(LOOK_EVERY_MS)) {
      if (performance.now() > deadlineMs) throw new Error(`${this.page.url()} never showed ${selector}.`);
    }
    if ((await failure.count()) > 0) throw new Error(await failure.first().innerText());
  }
}
