import { column, textCell, type Cell, type Column, type TableContent } from '../../comparison/table.js';
import { capitalise } from '../../comparison/wording.js';
import { BOOK_INPUTS, MODE_PARTS, MODES, USUAL_BOOK_ENCODER, type PresetName } from '../presets.js';
import { RULE_TITLES, RULES } from '../types.js';
import { ABLATION_METRICS, metricCells, metricColumns, rulesOf, scoreCell } from './cells.js';
import type { Detection } from './detections.js';
import type { Performance } from './outcome.js';
import { DEEP_LEVELS_NOTE, NOT_IN_PAPER } from './score-tables.js';
import {
  BOOK_INPUT_TITLES,
  encoderTitle,
  fullName,
  labeller,
  levelsTitle,
  MODE_TITLES,
  variantKey,
  type Variant,
  type VariantField,
} from './variants.js';

export const SWEEP_TABLES = {
  beta: { id: 'beta', title: 'Detection by oversampling ratio', paperTable: 2, horizon: null },
  alpha: { id: 'alpha', title: 'Detection by weight of the contrastive loss', paperTable: 3, horizon: null },
};

/** Variants that differ only in what a table varies. */
interface Family {
  readonly label: string;
  readonly members: readonly Detection[];
}

function familiesOf(
  detections: readonly Detection[],
  varied: readonly VariantField[],
  isTelling = (variants: Variant[]): boolean => variants.length > 1,
): Family[] {
  const groups = [...Map.groupBy(detections, ({ settings }) => variantKey(settings, varied)).values()].filter(
    (members) => isTelling(members.map(({ settings }) => settings)),
  );
  const labelOf = labeller(
    groups.map(([first]) => first.settings),
    varied,
  );
  return groups.map((members) => ({ label: labelOf(members[0].settings), members }));
}

/** A row for each variant, and a column for each metric. */
function listed(
  families: readonly Family[],
  varied: readonly VariantField[],
  heading: string,
  nameOf: (variant: Variant) => string,
): Pick<TableContent, 'labelColumns' | 'columns' | 'rows' | 'note'> {
  const row = (name: string, performance: Performance): Cell[] => [
    textCell(name),
    ...metricCells(performance, ABLATION_METRICS),
  ];
  const variants = families.flatMap(({ label, members }) =>
    members.map(({ settings, test }) => row(nameOf(settings) + (families.length > 1 ? ` (${label})` : ''), test.model)),
  );
  const rules = rulesOf(families.flatMap(({ members }) => members));
  return {
    labelColumns: 1,
    columns: [column(heading), ...metricColumns(ABLATION_METRICS)],
    rows: [...variants, ...rules.map(({ label, performance }) => row(label, performance))],
    note:
      families.length === 1 ? `On test data: ${fullName(families[0].members[0].settings, varied)}.` : 'On test data.',
  };
}

/** A row for each family, and the AUC-PR of one of its members in each column. */
function crossed(
  families: readonly Family[],
  bars: readonly (Column & { holds(variant: Variant): boolean })[],
  scoreOf: (performance: Performance | undefined) => Cell,
): Pick<TableContent, 'labelColumns' | 'columns' | 'rows'> {
  const all = families.flatMap(({ members }) => members);
  const shown = bars.filter((bar) => all.some(({ settings }) => bar.holds(settings)));
  const row = (name: string, some: readonly Detection[], of: (found: Detection) => Performance | undefined): Cell[] => [
    textCell(name),
    ...shown.map((bar) => some.find(({ settings }) => bar.holds(settings))).map((found) => scoreOf(found && of(found))),
  ];
  return {
    labelColumns: 1,
    columns: [column('Encoder'), ...shown.map(({ title, group }) => column(title, group))],
    rows: [
      ...families.map(({ label, members }) => row(label, members, ({ test }) => test.model)),
      ...RULES.map((rule) => row(RULE_TITLES[rule], all, ({ test }) => test.rules?.[rule])),
    ],
  };
}

function sweepTable(detections: readonly Detection[], field: 'alpha' | 'beta'): TableContent[] {
  const families = familiesOf(detections, [field]);
  if (families.length === 0) return [];
  const body = listed(families, [field], capitalise(field), (variant) => String(variant[field]));
  return [{ ...SWEEP_TABLES[field], ...body }];
}

function depthFigure(detections: readonly Detection[]): TableContent[] {
  const bookless = detections.filter(({ settings }) => settings.bookInput === 'none');
  const families = familiesOf(bookless, ['injectedLevels', 'bookInput']);
  if (families.length === 0) return [];
  const bars = [...new Set(bookless.map(({ settings }) => levelsTitle(settings)))]
    .reverse()
    .map((title) => ({ ...column(title), holds: (variant: Variant) => levelsTitle(variant) === title }));
  return [
    {
      id: 'injection-depth',
      title: 'AUC-PR by depth of injection, with no book',
      ...NOT_IN_PAPER,
      paperFigure: 2,
      ...crossed(families, bars, (performance) => scoreCell(performance?.aucPr)),
      note: 'On test data. Each depth has its own episodes, in training and in the test.',
    },
  ];
}

function bookInputFigures(detections: readonly Detection[], deepLevelsName: string): TableContent[] {
  const usual = detections.filter(
    ({ settings: { mode, alpha, beta, bookEncoder } }) =>
      alpha === MODE_PARTS[mode].alpha &&
      beta === MODE_PARTS[mode].beta &&
      (bookEncoder ?? USUAL_BOOK_ENCODER) === USUAL_BOOK_ENCODER,
  );
  const families = familiesOf(usual, ['mode', 'alpha', 'beta', 'bookInput', 'bookEncoder'], (variants) =>
    MODES.some((mode) => variants.filter((variant) => variant.mode === mode).length > 1),
  );
  if (families.length === 0) return [];
  const bars = MODES.flatMap((mode) =>
    BOOK_INPUTS.map((input) => ({
      ...column(BOOK_INPUT_TITLES[input], MODE_TITLES[mode]),
      holds: (variant: Variant) => variant.mode === mode && variant.bookInput === input,
    })),
  );
  const title = 'AUC-PR by book input and mode';
  const note = 'On test data. Here the mode sets only the loss and the oversampling, and the rules depend on neither.';
  return [
    {
      id: 'book-inputs',
      title,
      ...NOT_IN_PAPER,
      paperFigure: 3,
      note,
      ...crossed(families, bars, (performance) => scoreCell(performance?.aucPr)),
    },
    {
      id: 'book-inputs-deep',
      title: `${title}, on ${deepLevelsName}`,
      ...NOT_IN_PAPER,
      paperFigure: 3,
      ...crossed(families, bars, (performance) => scoreCell(performance?.deepLevels?.aucPr)),
      note: `${DEEP_LEVELS_NOTE} ${note}`,
    },
  ];
}

function cascadeFigure(detections: readonly Detection[]): TableContent[] {
  const varied = ['bookInput', 'bookEncoder'] as const;
  const families = familiesOf(
    detections.filter(({ settings }) => settings.bookInput !== 'none'),
    varied,
    (variants) =>
      variants.length > 1 && variants.some(({ bookEncoder }) => bookEncoder && bookEncoder !== USUAL_BOOK_ENCODER),
  );
  if (families.length === 0) return [];
  return [
    {
      id: 'book-encoders',
      title: "Detection by the cascade's book encoder",
      ...NOT_IN_PAPER,
      paperFigure: 4,
      ...listed(families, varied, 'Book encoder', ({ bookEncoder }) =>
        bookEncoder ? `${encoderTitle(bookEncoder)} cascade` : 'No cascade',
      ),
    },
  ];
}

/** The paper's Tables 2 and 3 and Figures 2 to 4, as far as the runs allow. */
export function ablationTables(
  detections: readonly Detection[],
  preset: PresetName | null,
  deepLevelsName: string,
): TableContent[] {
  return [
    ...sweepTable(detections, 'beta'),
    ...sweepTable(detections, 'alpha'),
    ...depthFigure(detections),
    // Figure 4's runs happen to fill two of Figure 3's bars.
    ...(preset === 'figure-4' ? [] : bookInputFigures(detections, deepLevelsName)),
    ...cascadeFigure(detections),
  ];
}
