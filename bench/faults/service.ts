import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { COMMAND_LINE } from '../support/product.js';

const RESTART_MS = 500;
const STOP_PATIENCE_MS = 30_000;

/** A lobscope command that is kept running, as systemd would keep it. */
export class Service implements AsyncDisposable {
  /** Times that it ended by itself once it had started up. Failing to start without a database is no crash. */
  crashes = 0;
  log = '';
  private child: ChildProcess | undefined;
  private lives = 0;
  private hasStarted = false;
  private downMs = RESTART_MS;
  private isWanted = true;
  private readonly supervising: Promise<void>;

  constructor(
    readonly name: string,
    private readonly args: readonly string[],
    private readonly env: NodeJS.ProcessEnv,
  ) {
    this.supervising = this.supervise();
  }

  /** The name that this process gives PostgreSQL. Nothing while it is down or starting. */
  get life(): string | undefined {
    return this.hasStarted ? `${this.name} ${this.lives}` : undefined;
  }

  /** Resolves once it is dead. It starts again `downMs` later. */
  async kill(downMs: number): Promise<void> {
    this.downMs = downMs;
    if (this.child?.kill('SIGKILL')) await once(this.child, 'exit');
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.isWanted = false;
    this.child?.kill();
    const deadline = setTimeout(() => this.child?.kill('SIGKILL'), STOP_PATIENCE_MS);
    await this.supervising;
    clearTimeout(deadline);
  }

  private async supervise(): Promise<void> {
    while (this.isWanted) {
      const env = { ...this.env, PGAPPNAME: `${this.name} ${++this.lives}` };
      const child = spawn(process.execPath, [COMMAND_LINE, ...this.args], { env });
      this.child = child;
      // Both commands print their first line when they are ready for work.
      child.stdout.on('data', () => (this.hasStarted = child.exitCode === null && !child.killed));
      child.stderr.on('data', (text: Buffer) => (this.log += text.toString()));
      await once(child, 'exit');
      if (this.hasStarted && !child.killed) this.crashes++;
      this.hasStarted = false;
      if (this.isWanted) await sleep(this.downMs);
    }
  }
}
