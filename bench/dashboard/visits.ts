import type { launchChromium, Page } from '../../test/support/launch-chromium.js';
import type { Product } from '../support/product.js';
import { IS_QUICK } from '../support/quick.js';
import { median } from '../support/report.js';

export const WARM_VISITS = IS_QUICK ? 1 : 5;
const PATIENCE_MS = 60_000;

type Browser = Awaited<ReturnType<typeof launchChromium>>;
type Session = Awaited<ReturnType<ReturnType<Page['context']>['storageState']>>;

export interface View {
  readonly path: string;
  /** A CSS selector. */
  readonly shown: string;
}

/** It runs in the page, whose clock starts at the navigation. The timer fires once that frame has been laid out. */
const watcherOf = (selector: string): string => `
  window.shownAtMs = new Promise((resolve, reject) => {
    const look = () => {
      const problem = document.querySelector('main [role=alert]');
      if (problem) reject(new Error(problem.textContent));
      else if (document.querySelector(${JSON.stringify(selector)})) setTimeout(() => resolve(performance.now()));
      else if (performance.now() > ${PATIENCE_MS}) reject(new Error(location.href + ' never showed its results.'));
      else requestAnimationFrame(look);
    };
    requestAnimationFrame(look);
  });`;

/** A session outlasts its server, and a cookie holds for every port. */
export async function signIn(browser: Browser, { server: { url, token } }: Product): Promise<Session> {
  await using context = await browser.newContext();
  const page = await context.newPage();
  await page.goto(`${url}/account/#token=${token}`);
  await page.getByRole('button', { name: 'Sign out' }).waitFor();
  return await context.storageState();
}

export async function timeVisits(
  browser: Browser,
  { url, session }: { url: string; session: Session },
  { path, shown }: View,
): Promise<{ coldMs: number; warmMs: number }> {
  await using context = await browser.newContext({ storageState: session });
  const page = await context.newPage();
  await page.addInitScript(watcherOf(shown));
  const times = [];
  for (let visit = 0; visit <= WARM_VISITS; visit++) {
    await page.goto(url + path, { waitUntil: 'commit' });
    times.push(await page.evaluate<number>('window.shownAtMs'));
    // What the page fetches next must not fall into the next visit's time.
    await page.waitForLoadState('networkidle');
    await page.goto('about:blank');
  }
  return { coldMs: times[0], warmMs: median(times.slice(1)) };
}
