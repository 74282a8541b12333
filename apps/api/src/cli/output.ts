import Table from 'cli-table3';

const LOG_INTERVAL_MS = 5000;

/** Progress goes to standard error: one changing line in a terminal, and an occasional line in a log. */
export class ProgressLine implements Disposable {
  private loggedAtMs = -Infinity;

  show(share: number, text: string): void {
    const line = `${(100 * share).toFixed(0).padStart(3)}% ${text}`;
    if (process.stderr.isTTY) {
      const bar = '█'.repeat(Math.round(20 * share)).padEnd(20, '░');
      process.stderr.write(`\r\x1b[K${`${bar} ${line}`.slice(0, (process.stderr.columns || 80) - 1)}`);
    } else if (performance.now() - this.loggedAtMs > LOG_INTERVAL_MS) {
      this.loggedAtMs = performance.now();
      console.error(line);
    }
  }

  [Symbol.dispose](): void {
    if (process.stderr.isTTY) process.stderr.write('\r\x1b[K');
  }
}

export function printJson(value: unknown): void {
  console.log(JSON.stringify(value, null, 2));
}

/** The first row gives the headings. Columns of numbers are aligned right. */
export function printTable(rows: readonly Record<string, string>[]): void {
  const head = Object.keys(rows[0]);
  const borders = ['top', 'bottom'].flatMap((edge) => [edge, `${edge}-mid`, `${edge}-left`, `${edge}-right`]);
  const hidden = [...borders, 'left', 'left-mid', 'mid', 'mid-mid', 'right', 'right-mid'].map((part) => [part, '']);
  const table = new Table({
    head,
    chars: { ...(Object.fromEntries(hidden) as Record<string, string>), middle: '  ' },
    style: { head: [], border: [], 'padding-left': 0, 'padding-right': 0 },
    colAligns: head.map((name) => (rows.every((row) => /^[-+\d.,]*$/.test(row[name])) ? 'right' : 'left')),
  });
  table.push(...rows.map((row) => Object.values(row)));
  console.log(table.toString().replace(/ +$/gm, ''));
}
