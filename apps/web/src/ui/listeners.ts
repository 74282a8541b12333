/** The readers of a value that is kept outside React. `subscribe` is for `useSyncExternalStore`. */
export class Listeners {
  private readonly all = new Set<() => void>();

  readonly subscribe = (listener: () => void): (() => void) => {
    this.all.add(listener);
    return () => this.all.delete(listener);
  };

  readonly notify = (): void => this.all.forEach((listener) => listener());
}
