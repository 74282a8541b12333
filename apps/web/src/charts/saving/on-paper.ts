import { holdWide } from '@/ui/use-narrow';

/** A chart redraws in a few steps, a frame apart: it is measured, and then its axes are. */
const QUIET_FRAMES = 6;
/** A live chart may never rest. */
const LONGEST_WAIT_MS = 5000;

/** Reads a chart while it is laid out as styles/paper.css says. A still copy stands in for it meanwhile. */
export async function onPaper<Result>(sheet: HTMLElement, read: () => Result): Promise<Result> {
  const still = sheet.cloneNode(true) as HTMLElement;
  still.inert = true;
  sheet.before(still);
  sheet.toggleAttribute('data-paper', true);
  const release = holdWide();
  try {
    await untilSettled(sheet);
    if (!sheet.isConnected) throw new Error('The chart is no longer on the page.');
    return read();
  } finally {
    release();
    sheet.toggleAttribute('data-paper', false);
    still.remove();
  }
}

async function untilSettled(sheet: HTMLElement): Promise<void> {
  let quietFrames = 0;
  const observer = new MutationObserver(() => (quietFrames = 0));
  observer.observe(sheet, { subtree: true, childList: true, attributes: true, characterData: true });
  const endMs = performance.now() + LONGEST_WAIT_MS;
  while (quietFrames < QUIET_FRAMES && performance.now() < endMs) {
    await new Promise(requestAnimationFrame);
    quietFrames = sheet.querySelector('[aria-busy="true"]') ? 0 : quietFrames + 1;
  }
  observer.disconnect();
}
