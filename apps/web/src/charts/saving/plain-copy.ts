import { INHERITED, NOT_INHERITED, presentationOf, type Presentation } from './presentation';
import { svgElement, type Attributes } from './svg-element';

/** What follows the pointer or the keyboard, and is no part of the figure. */
export const TRANSIENT =
  '[data-transient], title, desc, .recharts-tooltip-wrapper, .recharts-tooltip-cursor, .recharts-active-dot';

const GEOMETRY =
  /^(id|d|points|[cdr]?[xy]|[xy][12]|r|width|height|offset|viewBox|preserveAspectRatio|(\w+T|t)ransform|\w+Units)$/;

/** LaTeX's converters set all text on its alphabetic baseline, so others become a shift, in ems. */
const BASELINE_SHIFTS: Record<string, number> = { middle: 0.26, central: 0.35, hanging: 0.72, 'text-before-edge': 0.9 };

/** A copy of a drawing that needs no style sheet. */
export function plainCopy(source: Element, parent: Presentation = INHERITED): SVGElement | undefined {
  const style = getComputedStyle(source);
  if (source.matches(TRANSIENT) || style.display === 'none' || style.visibility === 'hidden') return undefined;
  const presentation = presentationOf(style);
  const usual = { ...parent, ...NOT_INHERITED };
  const attributes: Attributes = {
    ...geometryOf(source, style),
    ...Object.fromEntries(Object.entries(presentation).filter(([name, value]) => value !== usual[name])),
  };
  const children = [...source.childNodes].flatMap((child) =>
    child instanceof Element ? (plainCopy(child, presentation) ?? []) : child instanceof Text ? child.data : [],
  );
  if (source.localName === 'g' && children.length === 0) return undefined;
  const asGroup = source.localName === 'a' && (source.closest('text') ? 'tspan' : 'g');
  const copy = svgElement(asGroup || source.localName, attributes, ...children);
  if (source instanceof SVGImageElement || source instanceof SVGUseElement) {
    copy.setAttributeNS('http://www.w3.org/1999/xlink', 'xlink:href', source.href.baseVal);
  }
  return copy;
}

function geometryOf(source: Element, style: CSSStyleDeclaration): Attributes {
  const geometry: Attributes = {};
  const emPx = Number.parseFloat(style.fontSize);
  for (const { name, value } of source.attributes) {
    if (GEOMETRY.test(name)) geometry[name] = /^-?[\d.]+em$/.test(value) ? Number.parseFloat(value) * emPx : value;
  }
  if (source instanceof SVGSVGElement) geometry.overflow = style.overflowX === 'visible' ? 'visible' : 'hidden';
  if (source instanceof SVGImageElement && style.imageRendering !== 'auto') {
    // The first is SVG's own word for sharp pixels, and the second the browsers'.
    Object.assign(geometry, { 'image-rendering': 'optimizeSpeed', style: 'image-rendering:pixelated' });
  }
  if (source instanceof SVGTextElement && style.dominantBaseline in BASELINE_SHIFTS) {
    const shiftPx = (BASELINE_SHIFTS[style.dominantBaseline] * emPx).toFixed(2);
    geometry.transform = `${geometry.transform ?? ''} translate(0 ${shiftPx})`.trim();
  }
  return geometry;
}
