import { chromium, type Browser } from 'playwright-core';
import { wholeChromiumPath } from './chromium.js';

export type { Page } from 'playwright-core';

const QUIET = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--no-first-run',
];

export function launchChromium(executablePath = wholeChromiumPath): Promise<Browser> {
  if (!executablePath) throw new Error('This needs Chromium on the PATH or in LOBSCOPE_CHROMIUM.');
  return chromium.launch({ executablePath, args: QUIET });
}
