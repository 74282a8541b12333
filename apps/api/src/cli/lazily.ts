/** A command's action whose code is loaded only if it is run, so that the others start sooner. */
export function lazily<Name extends string, Args extends unknown[]>(
  load: () => Promise<Record<NoInfer<Name>, (...args: Args) => Promise<void>>>,
  name: Name,
): (...args: Args) => Promise<void> {
  return async (...args) => (await load())[name](...args);
}
