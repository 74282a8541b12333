import { clamp } from '@lobscope/market/arithmetic';
import { InputError } from '@lobscope/market/errors';
import { atHeader, parseRows, type RowParser } from '@lobscope/market/formats/row-parser';
import { FileFault } from '@lobscope/market/importing/file-faults';
import type { ImportOptions, SourceFile } from '@lobscope/market/importing/types';
import { cleanCell, isMissing } from '@lobscope/market/tables/cells';
import { findColumn, hasColumn } from '@lobscope/market/tables/column-names';
import { tableStarts } from '@lobscope/market/tables/table-starts';
import { quote } from '@lobscope/market/wording';
import { MAX_SEED } from '../../study/shared-fields.js';
import { CLASS_NAMES } from '../data/samples.js';

const SAMPLE_NAMES = ['sample', 'sampleid'];
/** Never `label`, which holds the truth in a file that was made from the samples. */
const CLASS_COLUMN_NAMES = ['predicted', 'prediction', 'predictedclass'];
const PROBABILITY_NAMES = CLASS_NAMES.map((name) => ['p', 'prob', 'probability', ''].map((word) => word + name));
/** Three numbers that were rounded to two decimals are off by less. */
const SUM_TOLERANCE = 0.02;
/** Arithmetic like 1 - p - q can land just outside the range. */
const RANGE_TOLERANCE = 1e-6;
const EXPECTED = 'a column named sample, with p_down, p_flat and p_up or with predicted';

export interface PredictionRow {
  readonly sample: string;
  readonly seed: number;
  readonly predicted: number | undefined;
  readonly probabilities: readonly number[] | undefined;
}

/** No number up to 1 has thousands, so a comma can only be the decimal mark. */
function readProbability(cell: string): number | undefined {
  const text = cell.trim().replace(',', '.');
  if (text === '') return undefined;
  const value = text.endsWith('%') ? parseFloat(text) / 100 : Number(text);
  if (value >= -RANGE_TOLERANCE && value <= 1 + RANGE_TOLERANCE) return clamp(value, 0, 1);
  if (isMissing(text)) return undefined;
  throw new InputError(`${quote(cell)} is not a probability from 0 to 1.`);
}

function readClass(cell: string): number | undefined {
  const text = cleanCell(cell).toLowerCase();
  const index = CLASS_NAMES.findIndex((name) => name === text);
  if (index >= 0) return index;
  if (isMissing(text)) return undefined;
  throw new InputError(
    `${quote(cell)} is not a class. Write down, flat or up, since data sets number them differently.`,
  );
}

function readSeed(cell: string): number {
  const text = cleanCell(cell);
  if (/^\d+([.,]0+)?$/.test(text) && parseInt(text) <= MAX_SEED) return parseInt(text);
  throw new InputError(`${quote(cell)} is not a seed. Give a whole number from 0 to ${MAX_SEED}.`);
}

function checkProbabilities(sample: string, values: (number | undefined)[]): number[] | undefined {
  const given = values.filter((value) => value !== undefined);
  if (given.length === 0) return undefined;
  if (given.length < CLASS_NAMES.length) throw new InputError(`${quote(sample)} lacks one of its probabilities.`);
  const sum = given.reduce((total, value) => total + value);
  if (Math.abs(sum - 1) <= SUM_TOLERANCE) return given;
  throw new InputError(`The probabilities of ${quote(sample)} add up to ${Number(sum.toFixed(3))}, and not to 1.`);
}

function rowParser(header: readonly string[]): RowParser<PredictionRow> {
  const sampleColumn = findColumn(header, SAMPLE_NAMES)!;
  const [seedColumn, classColumn] = [['seed'], CLASS_COLUMN_NAMES].map((names) => findColumn(header, names));
  const probabilityColumns = PROBABILITY_NAMES.flatMap((names) => findColumn(header, names) ?? []);
  if (probabilityColumns.length < CLASS_NAMES.length && (probabilityColumns.length > 0 || classColumn === undefined)) {
    throw new InputError(`Expected ${EXPECTED}.`);
  }
  const parser = {
    column: -1,
    wanted: {
      read: [sampleColumn, seedColumn ?? [], classColumn ?? [], probabilityColumns].flat(),
      amounts: [],
      time: -1,
    },
    parse(cells: readonly string[], add: (row: PredictionRow) => void): void {
      const sample = cleanCell(cells[sampleColumn]);
      // The ticks that only fill a window have no id.
      if (isMissing(sample)) return;
      const predicted = classColumn === undefined ? undefined : readClass(cells[(parser.column = classColumn)]);
      const values = probabilityColumns.map((column) => readProbability(cells[(parser.column = column)]));
      // A table of all the samples may be filled in for some parts only.
      if (predicted === undefined && values.every((value) => value === undefined)) return;
      const seed = seedColumn === undefined ? 1 : readSeed(cells[(parser.column = seedColumn)]);
      parser.column = -1;
      add({ sample, seed, predicted, probabilities: checkProbabilities(sample, values) });
    },
  };
  return parser;
}

/** Checks the header now, and gives a function that reads the rows into `add`. */
export async function openPredictions(
  file: SourceFile,
  options: ImportOptions,
  add: (row: PredictionRow) => void,
): Promise<() => Promise<void>> {
  for await (const { cells, asHeader } of tableStarts(file, options)) {
    if (!asHeader || !hasColumn(cells, SAMPLE_NAMES)) continue;
    const table = asHeader();
    const parser = atHeader(table, () => rowParser(table.header));
    return async () => {
      for await (const _ of parseRows(table, parser, add));
    };
  }
  throw new FileFault({ file: file.name }, `This is not a table of predictions. Expected ${EXPECTED}.`);
}
