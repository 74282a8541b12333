const NAMED = ['anonymous-lob', 'deeplob', 'broker-id', 'broker-placebo', 'fusion'];
const SPARE_COLOURS = 3;

/** The same on every page, whichever models stand beside it. The values are in styles/tokens.css. */
export function modelColour(model: string): string {
  if (NAMED.includes(model)) return `var(--model-${model})`;
  const sum = [...model].reduce((total, letter) => total + letter.charCodeAt(0), 0);
  return `var(--model-other-${sum % SPARE_COLOURS})`;
}
