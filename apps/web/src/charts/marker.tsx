import type { ReactNode } from 'react';

export const DASHES = '4 3';
export const LINE_DASHES = { solid: undefined, dashed: DASHES, dotted: '1.5 2.5' };

/** Outlines around the origin, of about the dot's weight. */
const FILLED = {
  triangle: 'M0-5.5 5.5 4H-5.5z',
  wedge: 'M0 5.5 5.5-4H-5.5z',
  block: 'M-4-4h8v8h-8z',
  gem: 'M0-5.5 5.5 0 0 5.5-5.5 0z',
  plus: 'M-1.7-5h3.4v3.3H5v3.4H1.7V5h-3.4V1.7H-5v-3.4h3.3z',
  cross: 'M0-2.4 2.4-4.8 4.8-2.4 2.4 0 4.8 2.4 2.4 4.8 0 2.4-2.4 4.8-4.8 2.4-2.4 0-4.8-2.4-2.4-4.8z',
  star: 'M0-6 1.8-2.4 5.7-1.9 2.9.9 3.5 4.9 0 3-3.5 4.9-2.9.9-5.7-1.9-1.8-2.4z',
};

export type Shape = 'dot' | 'ring' | 'diamond' | 'square' | 'bar' | keyof typeof FILLED | keyof typeof LINE_DASHES;

interface Props {
  shape: Shape;
  colour: string;
  x?: number;
  y?: number;
}

/** Baselines differ from models and from each other in shape, so a chart survives printing in grey. */
export function Marker({ shape, colour, x = 0, y = 0 }: Props): ReactNode {
  const outline = { stroke: colour, strokeWidth: 1.5, fill: 'var(--surface)' };
  switch (shape) {
    case 'dot':
      return <circle cx={x} cy={y} r={4.5} fill={colour} />;
    case 'ring':
      return <circle cx={x} cy={y} r={4} {...outline} />;
    case 'diamond':
      return <path d={`M${x} ${y - 5.5}l5.5 5.5-5.5 5.5-5.5-5.5z`} {...outline} />;
    case 'square':
      return <rect x={x - 3.5} y={y - 3.5} width={7} height={7} {...outline} />;
    case 'bar':
      return <rect x={x - 5} y={y - 5} width={10} height={10} fill={colour} />;
    case 'solid':
    case 'dashed':
    case 'dotted':
      return <path d={`M${x - 9} ${y}h18`} {...outline} strokeDasharray={LINE_DASHES[shape]} />;
    default:
      return <path d={FILLED[shape]} transform={`translate(${x} ${y})`} fill={colour} />;
  }
}
