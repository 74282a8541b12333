import { plainCopy, TRANSIENT } from './plain-copy';
import { plainColour, presentationOf } from './presentation';
import { svgElement } from './svg-element';

const MARGIN_PX = 8;
const MARK_PX = 16;
/** How far down its line's box Helvetica's baseline lies. */
const BASELINE_SHARE = 0.81;
const UNSAVED = `${TRANSIENT}, button, select, .visually-hidden`;

interface Piece {
  readonly drawing: SVGElement;
  readonly box: DOMRect;
}

/** One SVG of a figure's drawings and words, each where the browser has put it. */
export function drawSheet(sheet: HTMLElement, label: string, simulated: boolean): SVGElement {
  const origin = sheet.getBoundingClientRect();
  const place = ({ x, y, width, height }: DOMRect): DOMRect => new DOMRect(x - origin.x, y - origin.y, width, height);
  const pieces = [...piecesOf(sheet, place)];
  const right = pieces.reduce((most, { box }) => Math.max(most, box.right), 0);
  const bottom = pieces.reduce((most, { box }) => Math.max(most, box.bottom), 0) + (simulated ? MARK_PX : 0);
  const [width, height] = [right, bottom].map((length) => Math.ceil(length) + 2 * MARGIN_PX);
  const mark = { x: right, y: bottom - 2, 'text-anchor': 'end', 'font-size': 11, 'font-style': 'italic' };
  return svgElement(
    'svg',
    { width, height, viewBox: `0 0 ${width} ${height}`, 'font-family': getComputedStyle(sheet).fontFamily },
    svgElement('title', {}, label),
    svgElement('rect', { width, height, fill: '#ffffff' }),
    svgElement(
      'g',
      { transform: `translate(${MARGIN_PX} ${MARGIN_PX})` },
      ...pieces.map(({ drawing }) => drawing),
      simulated ? svgElement('text', mark, 'Simulated data') : '',
    ),
  );
}

function* piecesOf(node: Node, place: (box: DOMRect) => DOMRect): Generator<Piece> {
  if (node instanceof Text) {
    // React makes a node of each part of a sentence. The first stands for them all.
    if (!(node.previousSibling instanceof Text)) yield* linesOf(node, place);
  } else if (node instanceof SVGSVGElement) {
    const [drawing, box] = [plainCopy(node), place(node.getBoundingClientRect())];
    if (!drawing) return;
    for (const name of ['x', 'y', 'width', 'height'] as const) drawing.setAttribute(name, box[name].toFixed(2));
    yield { drawing, box };
  } else if (node instanceof HTMLElement && !node.matches(UNSAVED)) {
    for (const child of node.childNodes) yield* piecesOf(child, place);
  }
}

/** SVG does not wrap text, so each line that the browser made is a piece. */
function* linesOf(first: Text, place: (box: DOMRect) => DOMRect): Generator<Piece> {
  const style = getComputedStyle(first.parentElement!);
  const { 'font-size': size, 'font-weight': weight } = presentationOf(style);
  const look = { fill: plainColour(style.color)[0], 'font-size': size, 'font-weight': weight };
  const lines = new Map<number, Range>();
  for (let text: Node | null = first; text instanceof Text; text = text.nextSibling) {
    for (const { index, 0: word } of text.data.matchAll(/\S+/g)) {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const { top, width } = range.getBoundingClientRect();
      if (lines.has(top)) lines.get(top)!.setEnd(text, range.endOffset);
      else if (width > 0) lines.set(top, range);
    }
  }
  for (const line of lines.values()) {
    const box = place(line.getBoundingClientRect());
    const position = { x: box.x, y: box.y + BASELINE_SHARE * box.height };
    yield { drawing: svgElement('text', { ...position, ...look }, line.toString()), box };
  }
}
