import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { layOutTable } from './table-layout.js';

const ID = '01944c5e-7d1a-7b52-8c11-2f4f0a6b9d3e';
const texts = (...args: Parameters<typeof layOutTable>) => layOutTable(...args).lines.map(({ text }) => text);
const columnsTaken = (line: string) => [...line].length + (line.match(/[銀行🙂]/gu)?.length ?? 0);

test('wide characters keep the columns in line, and figures are aligned right', () => {
  const rows = [
    ['騰訊控股', '0.512'],
    ['AMZN', '12.000'],
  ];
  expect(texts(['Stock', 'F1'], rows, 80)).toEqual(['Stock         F1', '騰訊控股   0.512', 'AMZN      12.000']);
});

test('a narrower terminal moves the id down, then drops what is optional, then cuts the table into parts', () => {
  const table = [
    ['Id', 'Stock', 'Backend', 'Precision', 'Recall'],
    [[ID, 'SIM1-01 (simulated)', 'webgpu', '0.5', '0.6']],
  ];
  const at = (room) => layOutTable(...table, room, { labels: 2, optional: ['Backend'] });
  expect(at(90).lines).toHaveLength(2);
  expect(at(50)).toMatchObject({ lines: [{}, {}, { text: `  ${ID}` }], leftOut: [] });
  expect(at(40)).toMatchObject({ lines: { length: 3 }, leftOut: ['Backend'] });
  expect(at(32).lines.map(({ text }) => text.split(/ {2,}/).at(-1))).toEqual([
    'Precision',
    '0.5',
    ID,
    '',
    'Recall',
    '0.6',
  ]);
});

test('any table fits, and keeps every character and whole figures', async () => {
  const name = fc.string({ unit: fc.constantFrom('a', 'b', ' ', '銀', '行', '🙂'), maxLength: 90, size: 'max' });
  const row = fc.tuple(name, fc.array(fc.integer({ min: 1e5, max: 1e9 }).map(String), { minLength: 9, maxLength: 9 }));
  await fc.assert(
    fc.property(fc.array(row, { minLength: 1, maxLength: 4 }), fc.integer({ min: 12, max: 160 }), (rows, room) => {
      const cells = rows.map(([text, figures]) => [figures[0], text, ...figures.slice(1)]);
      const lines = texts([...'KLMNOPQRST'], cells, room, { labels: 0 });
      expect(Math.max(...lines.map(columnsTaken))).toBeLessThanOrEqual(room);
      const shown = lines.join('\n');
      expect(shown.match(/\d+/g).sort()).toEqual(rows.flatMap(([, figures]) => figures).sort());
      expect(shown.replace(/[\d\sK-T]/g, '')).toBe(rows.map(([text]) => text.replaceAll(' ', '')).join(''));
    }),
    { seed: 1 },
  );
});
