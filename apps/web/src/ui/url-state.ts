import { useSearchParams } from 'next/navigation';

/** Null removes a value. */
export type UrlValues = Record<string, string | number | null>;

export function queryWith(query: string, values: UrlValues): string {
  const changed = new URLSearchParams(query);
  for (const [name, value] of Object.entries(values)) {
    if (value === null) changed.delete(name);
    else changed.set(name, String(value));
  }
  return changed.toString();
}

function addressWith(values: UrlValues): string {
  const url = new URL(location.href);
  url.search = queryWith(url.search, values);
  return url.href;
}

/**
 * Changes the view's state in the address, which the router then passes to every reader. It adds no step to the
 * history, so it suits typing and dragging.
 */
export function setUrlValues(values: UrlValues): void {
  history.replaceState(null, '', addressWith(values));
}

/** The same for a choice that Back should undo: a tab, a filter, an order or a page. */
export function pushUrlValues(values: UrlValues): void {
  const address = addressWith(values);
  if (address !== location.href) history.pushState(null, '', address);
}

export function useUrlText(name: string): string {
  return useSearchParams().get(name) ?? '';
}

/** One of the choices, kept in the address. The first stands in for a missing or unknown value. */
export function useUrlChoice<Choice extends string | number>(
  name: string,
  choices: readonly Choice[],
): [Choice, (choice: Choice) => void] {
  const text = useUrlText(name);
  return [
    choices.find((choice) => String(choice) === text) ?? choices[0],
    (choice) => pushUrlValues({ [name]: choice }),
  ];
}

/** A position, such as a page: counted from 1 in the address and from 0 here. */
export function useUrlIndex(name: string, fallback = 0): [number, (index: number) => void] {
  const text = useUrlText(name);
  return [/^[1-9]\d{0,8}$/.test(text) ? Number(text) - 1 : fallback, (index) => pushUrlValues({ [name]: index + 1 })];
}
