import { wrapAnsi } from 'fast-wrap-ansi';
import { CLEAR_LINE, columnsOf, harmless, inform, lastLine } from './print.js';
import { formatDuration, TimeLeft } from './time-left.js';

const REDRAW_MS = 200;
const LOG_INTERVAL_MS = 5000;
const LOG_STEPS = 10;
const MOST_BAR_COLUMNS = 24;

/** Progress goes to standard error: a bar in a terminal, and in a log at most a line for each tenth. */
export class ProgressBar implements Disposable {
  private readonly isDrawn = process.stderr.isTTY && process.env.TERM !== 'dumb';
  private readonly timeLeft = new TimeLeft();
  private state = { share: 0, text: '' };
  private logged = { step: -1, atMs: -Infinity };
  private timer: NodeJS.Timeout | undefined;
  private isDisposed = false;

  show(share: number, text: string): void {
    if (this.isDisposed) return;
    this.state = { share: Math.min(1, share || 0), text: harmless(text).replace(/\s/g, ' ') };
    this.timeLeft.record(this.state.share, performance.now());
    if (!this.isDrawn) return this.log();
    if (this.timer) return;
    this.timer = setInterval(() => this.draw(), REDRAW_MS).unref();
    this.draw();
  }

  [Symbol.dispose](): void {
    this.isDisposed = true;
    clearInterval(this.timer);
    if (this.timer) process.stderr.write(CLEAR_LINE);
    lastLine.isTaken = false;
  }

  /** The time comes before the text, which a narrow terminal cuts. */
  private describe(): string {
    const { share, text } = this.state;
    const seconds = this.timeLeft.seconds(performance.now());
    const left = seconds === undefined ? '' : `, ${formatDuration(seconds)} left`;
    return `${Math.floor(100 * share)}%${left}: ${text}`;
  }

  private log(): void {
    const now = { step: Math.floor(LOG_STEPS * this.state.share), atMs: performance.now() };
    if (now.step === this.logged.step || now.atMs - this.logged.atMs < LOG_INTERVAL_MS) return;
    this.logged = now;
    inform(this.describe());
  }

  private draw(): void {
    // A line that reached the last column would wrap, and could not be drawn over.
    const room = Math.max(1, columnsOf(process.stderr) - 1);
    const length = Math.min(MOST_BAR_COLUMNS, Math.floor(room / 4));
    const bar = '█'.repeat(Math.floor(length * this.state.share)).padEnd(length, '░');
    const [line] = wrapAnsi(`${bar} ${this.describe()}`, room, { hard: true, wordWrap: false }).split('\n');
    process.stderr.write(CLEAR_LINE + line);
    lastLine.isTaken = true;
  }
}
