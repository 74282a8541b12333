import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { AXIS_PX, layOutPanes } from './pane-layout';
import { shorten, textWidthPx } from './text-fit';

const LANE = { estimate: { value: 0.5, low: 0.4, high: 0.6 }, shape: 'dot', colour: 'red' } as const;

test('at any width, panes stay inside it and apart, and leave their plots room', async () => {
  const labels = fc.array(fc.string({ unit: 'grapheme', maxLength: 80 }), { minLength: 1, maxLength: 6 });
  await fc.assert(
    fc.property(labels, fc.integer({ min: 280, max: 1200 }), fc.boolean(), (names, widthPx, sharesRows) => {
      const panes = [3, 1].map((lanes) => ({
        axis: 'F1',
        rows: names.map((label) => ({ label, lanes: Array(lanes).fill(LANE) })),
      }));
      const boxes = layOutPanes(panes, widthPx, sharesRows);
      for (const { left, width, plotLeft, plotRight } of boxes) {
        expect(left + width).toBeLessThanOrEqual(widthPx + 1e-6);
        expect(plotRight - plotLeft).toBeGreaterThan(180);
      }
      const [first, second] = boxes;
      if (second.top > 0) expect(second.top).toBeGreaterThan(first.rowEdges.at(-1)! + AXIS_PX);
      else expect(second.left).toBeGreaterThan(first.width);
      if (second.labels === 'none') expect(second.rowEdges).toEqual(first.rowEdges);
    }),
    { seed: 1 },
  );
});

test('a saved chart stacks its panes to keep the intervals that a page of its width leaves out', () => {
  const panes = Array(2).fill({ axis: 'F1', rows: [{ label: 'Simulated banks', lanes: [LANE] }] });
  expect(layOutPanes(panes, 720, true)[1]).toMatchObject({ withIntervals: false, top: 0 });
  expect(layOutPanes(panes, 720, true, true)[1]).toMatchObject({ withIntervals: true, left: 0 });
});

test('the longest name is not cut to fit the room that was made for it', () => {
  const label = 'Simulated insurance';
  const [{ labelWidth }] = layOutPanes([{ axis: 'F1', rows: [{ label, lanes: [LANE] }] }], 1000, false);
  expect(shorten(label, labelWidth)).toBe(label);
});

test('a name is cut only where it does not fit', () => {
  expect(shorten('Banks', 100)).toBe('Banks');
  expect(shorten('金融服务与保险', 50)).toBe('金融服…');
  expect(textWidthPx(shorten('Consumer Discretionary', 80))).toBeLessThanOrEqual(80);
});
