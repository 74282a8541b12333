import type { Cell, Table } from '@lobscope/ml/comparison/table';
import { caption, fullTitle, type Document } from './document.js';

function escape(text: string): string {
  return text.replace(/[\\`*_[\]<>|&~#$!]|^[-+]|(?<=^\d+)[.)](?= )/g, '\\$&');
}

function writeCell({ text, interval, value }: Cell): string {
  if (value === undefined) return escape(text);
  return interval ? `${text} (${interval})` : text;
}

function writeTable(table: Table): string {
  const line = (cells: string[]): string => `| ${cells.join(' | ')} |`;
  const grid = [
    line(table.columns.map((column) => escape(fullTitle(column)))),
    line(table.columns.map((_, index) => (index < table.labelColumns ? '---' : '---:'))),
    ...table.rows.map((row) => line(row.map(writeCell))),
  ];
  return [`## ${escape(caption(table))}`, grid.join('\n'), escape(table.note)].join('\n\n');
}

export function toMarkdown({ title, summary, notes, tables, departures }: Document): string {
  const sections = [
    `# ${escape(title)}`,
    escape(summary ?? ''),
    notes.map(({ isWarning, text }) => `- ${isWarning ? '**Warning:** ' : ''}${escape(text)}`).join('\n'),
    ...tables.map(writeTable),
    ...(departures.length > 0
      ? ['## Departures from the paper', departures.map((text) => `- ${escape(text)}`).join('\n')]
      : []),
  ];
  return `${sections.filter(Boolean).join('\n\n')}\n`;
}
