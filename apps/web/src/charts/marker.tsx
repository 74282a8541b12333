import type { ReactNode } from 'react';

export const DASHES = '4 3';
export const LINE_DASHES = { solid: undefined, dashed: DASHES, dotted: '1.5 2.5' };

export type Shape = 'dot' | 'ring' | 'diamond' | 'square' | 'bar' | keyof typeof LINE_DASHES;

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
    default:
      return <path d={`M${x - 9} ${y}h18`} {...outline} strokeDasharray={LINE_DASHES[shape]} />;
  }
}
