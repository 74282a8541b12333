import { expect, onTestFinished, test } from 'vitest';
import { ENDLESS, launch } from '../support/experiments.js';
import { fakeMachine } from '../support/fake-nvidia.js';
import { startServer } from '../support/server.js';
import { importLines, januaryLines } from '../support/stored-data.js';
import { describeInBrowser, expectAccessible, goToSection, signedInPage, tableRows, WAIT } from './browser.fixture.js';

describeInBrowser('workers', () => {
  test('a failed run is retried from its page, and the Workers page shows who is doing and awaiting what', async () => {
    const server = await startServer({ env: { ...fakeMachine({ gpus: [] }).env, LOBSCOPE_THREADS: '1' } });
    onTestFinished(async () => void (await server.stop()));
    await importLines(server, januaryLines('A', [1, 2, 3, 4, 5, 6, 7, 8, 9, 10], { ticksPerDay: 3000 }));
    const { id } = (await server.run({ stocks: ['A'] }, '--backend', 'cuda')).json;
    await launch(server, { stocks: ['A'], seeds: [1, 2, 3], ...ENDLESS });

    const page = await signedInPage(server, `/experiment/?id=${id}`);
    const retried = page.waitForResponse((response) => /RetryExperiment/.test(response.request().postData() ?? ''));
    await page.getByRole('button', { name: 'Retry 1 failed run' }).click();
    expect((await (await retried).json()).data.retryExperiment.id).toBe(id);

    await goToSection(page, 'Workers');
    const rowsOf = (name: string) => () => tableRows(page.getByRole('table', { name }));
    await expect
      .poll(rowsOf('Workers'), WAIT)
      .toEqual([[/the server/, /^Online/, /1 at a time/, /\(A\).*\d+%/].map((text) => expect.stringMatching(text))]);
    await expect.poll(rowsOf('Queue'), WAIT).toEqual([[expect.any(String), 'auto', '1', '2']]);
    await expectAccessible(page);
  });
});
