import { useSearchParams } from 'next/navigation';

/** Changes the view's state in the address, which the router then passes to every reader. Null removes a value. */
export function setUrlValues(values: Record<string, string | number | null>): void {
  const url = new URL(location.href);
  for (const [name, value] of Object.entries(values)) {
    if (value === null) url.searchParams.delete(name);
    else url.searchParams.set(name, String(value));
  }
  history.replaceState(null, '', url);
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
    (choice) => setUrlValues({ [name]: choice }),
  ];
}

/** A position, such as a page: counted from 1 in the address and from 0 here. */
export function useUrlIndex(name: string, fallback = 0): [number, (index: number) => void] {
  const text = useUrlText(name);
  return [/^[1-9]\d{0,8}$/.test(text) ? Number(text) - 1 : fallback, (index) => setUrlValues({ [name]: index + 1 })];
}
