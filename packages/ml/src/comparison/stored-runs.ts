/** A run whose result may still be JSON, which passes between threads far faster than its thousands of small arrays. */
export type MaybeUnparsed<Run extends { result: object }> = Omit<Run, 'result'> & {
  readonly result: Run['result'] | string;
};

export function parseResults<Run extends { result: object }>(runs: readonly MaybeUnparsed<Run>[]): Run[] {
  return runs.map(
    (run) => (typeof run.result === 'string' ? { ...run, result: JSON.parse(run.result) as object } : run) as Run,
  );
}
