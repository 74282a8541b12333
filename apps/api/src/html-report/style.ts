/** Okabe and Ito's palette, which colour-blind readers can tell apart: light, dark, and a curve's dashes. */
const SERIES = [
  ['#0072b2', '#4aa8e8', 'none'],
  ['#d55e00', '#f07f32', '6 3'],
  ['#009e73', '#2fc39a', '1 4'],
  ['#b5548b', '#e29ac2', '8 3 1 3'],
  ['#5d3a9b', '#b09af0', '3 3'],
  ['#7a5c1e', '#c2a878', '11 4'],
];

/** A report outlives this release and is opened in any browser, so it keeps to long-settled CSS. Paper is always light. */
export const STYLE = `
:root { color-scheme: light dark; --page: #fff; --sunken: #f4f5f7; --line: #e3e6ea; --rule: #8b939d; --ink: #16191d;
  --soft: #555e69; --accent: #0b62a4; --warning: #7a4f00; --warning-page: #fdf6e7; }
${SERIES.map(([light, , dashes], at) => `.series-${at} { color: ${light}; --dashes: ${dashes}; }`).join('\n')}
@media screen and (prefers-color-scheme: dark) {
  :root { --page: #14171b; --sunken: #20242a; --line: #2a2f36; --rule: #69727e; --ink: #e9ecef; --soft: #a5aeb9;
    --accent: #6db8f0; --warning: #e5b454; --warning-page: #262114; }
  ${SERIES.map(([, dark], at) => `.series-${at} { color: ${dark}; }`).join('\n  ')}
}
* { box-sizing: border-box; }
html { background: var(--page); color: var(--ink); font: 100%/1.55 system-ui, sans-serif; -webkit-text-size-adjust: 100%; }
body { max-width: 60rem; margin: 0 auto; padding: 2.5rem 1rem; overflow-wrap: break-word; }
h1, h2, h3 { line-height: 1.25; break-after: avoid; }
h1 { margin: 0.3rem 0 0.5rem; font-size: clamp(1.5rem, 5vw, 2.1rem); letter-spacing: -0.015em; }
h2 { margin: 2.75rem 0 0.75rem; font-size: 1.3rem; }
h3 { margin: 1.5rem 0 0.4rem; font-size: 1rem; }
p, ul { max-width: 46rem; margin: 0.7rem 0; }
ul { padding-left: 1.2rem; }
li { margin: 0.25rem 0; }
a { color: var(--accent); }
pre, code, [data-table=fingerprints] td { font: 0.8125rem/1.5 ui-monospace, Menlo, Consolas, monospace; }
pre { margin: 0; padding: 0.8rem 1rem; border-radius: 6px; background: var(--sunken); white-space: pre-wrap; }
nav { display: flex; flex-wrap: wrap; gap: 0.35rem 1.1rem; margin-top: 1.25rem; padding: 0.6rem 0; font-size: 0.875rem;
  border-block: 1px solid var(--line); }
footer { margin-top: 3rem; padding-top: 0.8rem; border-top: 1px solid var(--line); }
footer, .note, .legend { color: var(--soft); font-size: 0.8125rem; }
.note { margin: 0.4rem 0; }
.kicker, .byline { margin: 0; color: var(--soft); }
.simulated, .tags li { padding: 0.1rem 0.6rem; border-radius: 1rem; font-size: 0.8125rem; }
.simulated { margin-left: 0.4rem; border: 1px solid; color: var(--warning); white-space: nowrap; }
.tags { display: flex; flex-wrap: wrap; gap: 0.35rem; padding: 0; list-style: none; }
.tags li { min-width: 0; margin: 0; background: var(--sunken); }
.summary { max-width: 52rem; font-size: 1.15rem; }
.warnings { margin: 1.75rem 0; padding: 0.8rem 1rem 0.3rem; border-left: 3px solid var(--warning);
  background: var(--warning-page); font-size: 0.9375rem; break-inside: avoid; }
.warnings h3 { margin: 0; color: var(--warning); }
.warnings ul { max-width: none; margin-top: 0.3rem; }
.written { white-space: pre-wrap; }
.comment { margin: 1rem 0; padding-left: 0.9rem; border-left: 2px solid var(--line); }
.comment p { margin: 0.1rem 0; }

figure { margin: 1.75rem 0; }
figcaption { margin-bottom: 0.4rem; font-size: 0.9375rem; font-weight: 600; break-after: avoid; }
table { border-collapse: collapse; border-block: 1.5px solid var(--ink); font-size: 0.875rem; line-height: 1.3;
  font-variant-numeric: tabular-nums; }
tr { break-inside: avoid; }
th, td { padding: 0.3rem 0.55rem; text-align: right; }
tbody th, .words, .long, .plot th:first-child { text-align: left; }
tbody th { font-weight: 400; }
thead th { font-weight: 600; vertical-align: bottom; }
thead { border-bottom: 1px solid var(--rule); }
small { margin-left: 0.3em; color: var(--soft); font-size: 0.8em; white-space: nowrap; }
.scrolls { overflow-x: auto; }
.data { min-width: min(100%, 30rem); }
.data small { display: block; }
.data tbody tr + tr, .ruled tr + tr { border-top: 1px solid var(--line); }
.data tbody th, .data td { vertical-align: top; }
.data tbody { white-space: nowrap; }
.data .long { min-width: 9rem; white-space: normal; }
.groups th { padding-bottom: 0.15rem; text-align: center; border-bottom: 1px solid var(--line); }
.groups th + th { border-left: 1px solid var(--line); }
[data-table=fingerprints] td { word-break: break-all; }

svg { overflow: visible; }
svg text { fill: var(--soft); font-size: 11px; font-weight: 400; }
svg path { fill: currentColor; }
svg line { stroke: currentColor; stroke-width: 2; }
.baseline { color: var(--soft); }
.grid line { stroke: var(--line); stroke-width: 1; }
svg .reference { stroke: var(--soft); stroke-width: 1.25; stroke-dasharray: 4 3; }
svg .curve { fill: none; stroke: currentColor; stroke-width: 1.6; stroke-dasharray: var(--dashes); stroke-linecap: round;
  stroke-linejoin: round; }
.legend { display: flex; flex-wrap: wrap; gap: 0.1rem 0.8rem; max-width: none; margin: 0 0 0.5rem; break-after: avoid; }
.key { min-width: 0; }
.key svg { margin-right: 0.25rem; vertical-align: -2px; }
.plot { width: 100%; table-layout: fixed; }
.plot thead th:first-child { width: 26%; }
.plot thead .figures { width: 20%; }
.plot .marks { padding-block: 0; overflow: hidden; text-align: center; }
.plot thead .marks { padding-top: 0.3rem; }
.plot .marks svg { display: block; }
.plot .marks text { paint-order: stroke; stroke: var(--page); stroke-width: 3px; }
.plot tbody th, .plot .figures { padding-block: 0.15rem; }
.plot .heading th { padding: 0.3rem 0.55rem; background: var(--sunken); font-weight: 600; }
.heading { break-after: avoid; }
.curves { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(100%, 16rem), 1fr)); gap: 1rem 1.5rem; }
.curves figure { margin: 0; break-inside: avoid; }
.curves figcaption { font-size: 0.8125rem; }

@media screen and (max-width: 40rem) {
  body { padding-top: 1.5rem; }
  table { font-size: 0.8125rem; }
  .summary { font-size: 1.05rem; }
  .plot, .plot thead, .plot tbody { display: block; }
  .plot tr { display: grid; grid-template-columns: minmax(0, 1fr) fit-content(60%); }
  .plot .marks, .plot .heading th { grid-area: 2 / 1 / 3 / 3; }
  .plot thead th:first-child, .plot thead .figures { width: auto; }
  .plot tbody tr + tr { border-top: 1px solid var(--line); }
  .plot tbody th, .plot .figures { padding: 0.3rem 0.55rem 0; }
}
@page { margin: 16mm 14mm; }
@media print {
  html { font-size: 10pt; }
  body { max-width: none; padding: 0; }
  p, ul { max-width: none; }
  nav { display: none; }
  h2 { margin-top: 1.75rem; }
  figure { break-inside: avoid; }
  .scrolls { overflow: visible; }
  .data { font-size: 7.5pt; }
  .data th, .data td { padding: 0.2rem 0.3rem; }
  .data small { white-space: normal; }
  .data .long { min-width: 6rem; }
  .curves { grid-template-columns: repeat(3, 1fr); }
}
`;
