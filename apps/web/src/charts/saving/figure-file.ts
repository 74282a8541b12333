import { drawSheet } from './draw-sheet';
import { onPaper } from './on-paper';
import { toPng } from './png';

const XML = 'http://www.w3.org/XML/1998/namespace';

interface Options {
  readonly format: 'SVG' | 'PNG';
  readonly label: string;
  readonly simulated: boolean;
}

export async function figureFile(sheet: HTMLElement, { format, label, simulated }: Options): Promise<Blob> {
  const svg = await onPaper(sheet, () => drawSheet(sheet, label, simulated));
  // Otherwise librsvg drops the space between a figure and its interval.
  for (const line of svg.querySelectorAll('text:has(tspan)')) line.setAttributeNS(XML, 'xml:space', 'preserve');
  // XML has no way to write most control characters.
  const markup = new XMLSerializer().serializeToString(svg).replace(/\p{Cc}/gu, ' ');
  const text = `<?xml version="1.0" encoding="UTF-8"?>\n${markup.toWellFormed()}\n`;
  return format === 'PNG' ? toPng(text) : new Blob([text], { type: 'image/svg+xml' });
}
