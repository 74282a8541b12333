import { hexOf } from '../colour-scales';

export type Presentation = Record<string, string>;

/** What an element takes from its parent, with the values that SVG starts from. */
export const INHERITED: Presentation = {
  fill: '#000000',
  'fill-opacity': '1',
  'fill-rule': 'nonzero',
  stroke: 'none',
  'stroke-opacity': '1',
  'stroke-width': '1',
  'stroke-dasharray': 'none',
  'stroke-linecap': 'butt',
  'stroke-linejoin': 'miter',
  'font-size': '',
  'font-style': 'normal',
  'font-weight': '400',
  'text-anchor': 'start',
  'paint-order': 'normal',
  'shape-rendering': 'auto',
};

export const NOT_INHERITED: Presentation = {
  opacity: '1',
  'clip-path': 'none',
  mask: 'none',
  'stop-color': '#000000',
  'stop-opacity': '1',
  'vector-effect': 'none',
};

const OPACITY_OF = { fill: 'fill-opacity', stroke: 'stroke-opacity', 'stop-color': 'stop-opacity' };

const pixel = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true })!;
const knownColours = new Map<string, [string, number]>();

/** Any CSS colour as hex and an opacity, which is all that SVG 1.1 knows. Painting it is the one way to ask. */
export function plainColour(colour: string): [hex: string, opacity: number] {
  if (!knownColours.has(colour)) {
    pixel.clearRect(0, 0, 1, 1);
    pixel.fillStyle = colour;
    pixel.fillRect(0, 0, 1, 1);
    const [red, green, blue, alpha] = pixel.getImageData(0, 0, 1, 1).data;
    knownColours.set(colour, [hexOf([red, green, blue]), alpha / 255]);
  }
  return knownColours.get(colour)!;
}

/** How an element looks, whatever classes and variables made it so, as plain SVG attributes. */
export function presentationOf(style: CSSStyleDeclaration): Presentation {
  const values: Presentation = {};
  for (const name in { ...INHERITED, ...NOT_INHERITED }) {
    values[name] = style.getPropertyValue(name).replace(/(?<=\d)px|"/g, '');
  }
  for (const [paint, opacityName] of Object.entries(OPACITY_OF)) {
    if (/^(none|url)/.test(values[paint])) continue;
    const [hex, opacity] = plainColour(values[paint] === 'currentcolor' ? style.color : values[paint]);
    values[paint] = hex;
    values[opacityName] = String(Number((Number(values[opacityName]) * opacity).toFixed(3)));
  }
  values['shape-rendering'] = values['shape-rendering'] === 'crispedges' ? 'crispEdges' : 'auto';
  values['font-weight'] = Number(values['font-weight']) >= 600 ? 'bold' : '400';
  return values;
}
