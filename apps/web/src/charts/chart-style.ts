const TEXT = { fill: 'var(--ink-soft)', fontSize: 12 };

/** Props that make every recharts chart look alike, in both themes. */
export const AXIS = { stroke: 'var(--line-strong)', tick: TEXT, tickSize: 4, tickMargin: 4 };
export const BARE_AXIS = { tick: TEXT, axisLine: false, tickLine: false };
export const GRID = { stroke: 'var(--line)' };
export const TOOLTIP = {
  isAnimationActive: false,
  separator: ': ',
  cursor: { stroke: 'var(--line-strong)' },
  wrapperStyle: { zIndex: 1 },
  itemStyle: { color: 'var(--ink)', padding: 0 },
  contentStyle: {
    background: 'var(--surface)',
    border: '1px solid var(--line-strong)',
    borderRadius: 'var(--radius)',
    fontSize: 'var(--text-xs)',
  },
};

export function sideTitle(value: string): typeof TEXT & { value: string; angle: number; dx: number } {
  return { value, angle: -90, dx: -16, ...TEXT };
}

export function axisTitle(value: string): typeof TEXT & { value: string; position: 'insideBottom' } {
  return { value, position: 'insideBottom', ...TEXT };
}
