import type { ReactNode } from 'react';

/** Each is centred on the origin. */
const SHAPES = [
  'M-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0',
  'M-3.6-3.6h7.2v7.2h-7.2z',
  'M0-5l4.8 8.4h-9.6z',
  'M0-5l5 5l-5 5l-5-5z',
  'M0 5l4.8-8.4h-9.6z',
  'M-1.5-4.5h3v3h3v3h-3v3h-3v-3h-3v-3h3z',
];
const BASELINE_SHAPE = 'M-1.5-5h3v10h-3z';

/** The class that gives a series its colour and dashes. A baseline has the place -1. */
export function seriesClass(place: number): string {
  return place < 0 ? 'baseline' : `series-${place % SHAPES.length}`;
}

export function Marker({ place, x, y }: { place: number; x: number | string; y: number }): ReactNode {
  return (
    <svg x={x} y={y}>
      <path d={place < 0 ? BASELINE_SHAPE : SHAPES[place % SHAPES.length]} />
    </svg>
  );
}

export function LegendKey({
  label,
  className,
  children,
}: Record<'label' | 'className', string> & { children: ReactNode }): ReactNode {
  return (
    <span className="key">
      <svg width="26" height="14" className={className} aria-hidden>
        {children}
      </svg>
      {label}
    </span>
  );
}
