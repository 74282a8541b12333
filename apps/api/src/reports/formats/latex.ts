import type { Cell, Table } from '@lobscope/ml/comparison/table';
import { caption, groupSpans, type Document } from './document.js';

const SPELLED_OUT: Record<string, string> = {
  '\\': '\\textbackslash{}',
  '~': '\\textasciitilde{}',
  '^': '\\textasciicircum{}',
  '<': '\\textless{}',
  '>': '\\textgreater{}',
  '|': '\\textbar{}',
  '"': '\\texttt{"}',
  '−': '$-$',
  // After a line break or \item, these would be read as the command's options.
  '[': '{[}',
  '*': '{*}',
};

const PREAMBLE = String.raw`\documentclass{article}
\usepackage[a4paper,landscape,margin=12mm]{geometry}
\usepackage{booktabs,longtable}
\newcommand{\interval}[2]{\begin{tabular}[t]{@{}r@{}}#1\\[-2pt]\tiny #2\end{tabular}}
\setlength{\tabcolsep}{4pt}
\setlength{\LTcapwidth}{\textwidth}
\begin{document}`;

function escape(text: string): string {
  return text.replace(/[\\~^<>|"−[*&%$#_{}]/g, (character) => SPELLED_OUT[character] ?? `\\${character}`);
}

function writeCell({ text, interval }: Cell): string {
  return interval ? `\\interval{${escape(text)}}{${escape(interval)}}` : escape(text);
}

function writeGroups({ columns }: Table): string[] {
  const spans = groupSpans(columns);
  if (spans.length === 0) return [];
  return [
    `${spans.map(({ width, group }) => `\\multicolumn{${width}}{c}{${escape(group ?? '')}}`).join(' & ')} \\\\`,
    spans.map(({ start, width, group }) => (group ? `\\cmidrule(lr){${start + 1}-${start + width}}` : '')).join(''),
  ];
}

function writeTable(table: Table): string {
  const { columns, labelColumns, rows } = table;
  const heading = [
    '\\toprule',
    ...writeGroups(table),
    `${columns.map(({ title }) => escape(title)).join(' & ')} \\\\ \\midrule`,
  ];
  return [
    '{\\footnotesize',
    `\\begin{longtable}{${'l'.repeat(labelColumns)}${'r'.repeat(columns.length - labelColumns)}}`,
    `\\caption{${escape(caption(table))}. ${escape(table.note)}} \\\\`,
    ...[...heading, '\\endfirsthead', ...heading, '\\endhead'],
    ...rows.map((row) => `${row.map(writeCell).join(' & ')} \\\\`),
    '\\bottomrule',
    '\\end{longtable}}',
  ].join('\n');
}

function writeList(items: string[]): string[] {
  return items.length > 0
    ? [['\\begin{itemize}', ...items.map((item) => `\\item ${item}`), '\\end{itemize}'].join('\n')]
    : [];
}

/** A whole document, whose tables can also be copied out one by one. */
export function toLatex({ title, summary, notes, tables, departures }: Document): string {
  const sections = [
    PREAMBLE,
    `\\section*{${escape(title)}}`,
    ...(summary ? [escape(summary)] : []),
    ...writeList(notes.map(({ isWarning, text }) => `${isWarning ? '\\textbf{Warning:} ' : ''}${escape(text)}`)),
    ...tables.map(writeTable),
    ...(departures.length > 0
      ? ['\\subsection*{Departures from the paper}', ...writeList(departures.map(escape))]
      : []),
    '\\end{document}',
  ];
  return `${sections.join('\n\n')}\n`;
}
