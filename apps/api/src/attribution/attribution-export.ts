import {
  batchOfRows,
  sourceName,
  type CellValue,
  type DataColumn,
  type DataTable,
} from '@lobscope/market/exporting/data-table';
import { Refusal } from '../errors.js';
import type { AttributionService } from './attribution-service.js';
import type { Attribution, GroupDifference, MaskingEffect } from './attribution-types.js';

const COLUMN_TYPES: Record<string, DataColumn['type']> = {
  kind: 'text',
  rank: 'int32',
  name: 'text',
  brokers: 'text',
  appearances: 'integer',
  share: 'float64',
  rise_bits: 'float64',
  rise_low: 'float64',
  rise_high: 'float64',
  rise_method: 'text',
  bits_per_appearance: 'float64',
  per_appearance_low: 'float64',
  per_appearance_high: 'float64',
  p_value: 'float64',
  q_value: 'float64',
  flagged: 'boolean',
  truly_informed: 'int32',
  map_x: 'float64',
  map_y: 'float64',
  model: 'text',
  horizon: 'int32',
  source: 'text',
};
const COLUMNS = Object.entries(COLUMN_TYPES).map(([name, type]) => ({ name, type }));

type Row = Record<string, CellValue | undefined>;

function effectRow(kind: string, effect: MaskingEffect): Row {
  const { rank, name, brokers, appearances, share, rise, flagged } = effect;
  return {
    kind,
    rank,
    name,
    brokers: brokers.join(' '),
    appearances,
    share,
    flagged,
    rise_bits: rise.value,
    rise_low: rise.low,
    rise_high: rise.high,
    rise_method: kind === 'group' ? 'exact' : 'gradient',
    bits_per_appearance: effect.bitsPerAppearance,
    p_value: effect.pValue,
    q_value: effect.qValue,
    truly_informed: effect.trulyInformed,
    map_x: effect.x,
    map_y: effect.y,
  };
}

function differenceRow({ group, reference, rise, bitsPerAppearance: each }: GroupDifference): Row {
  return {
    kind: 'difference',
    name: `${group} less ${reference}`,
    rise_bits: rise.value,
    rise_low: rise.low,
    rise_high: rise.high,
    rise_method: 'exact',
    bits_per_appearance: each.value,
    per_appearance_low: each.low,
    per_appearance_high: each.high,
  };
}

export async function attributionTable(service: AttributionService, attribution: Attribution): Promise<DataTable> {
  const { id, status, model, horizon, simulated } = attribution;
  const result = await service.resultOf(id);
  if (!result) throw new Refusal('CONFLICT', `Only a finished attribution can be exported, and this one is ${status}.`);
  const rows = [
    ...result.groups.map((effect) => effectRow('group', effect)),
    ...result.groupDifferences.map(differenceRow),
    ...result.allFirms.map((effect) => effectRow('firm', effect)),
    ...result.allBrokers.map((effect) => effectRow('broker', effect)),
  ].map((row): Row => ({ ...row, model, horizon, source: sourceName(simulated) }));
  const cells = rows.map((row) => COLUMNS.map(({ name }) => row[name]));
  return { name: 'brokers', columns: COLUMNS, batches: [batchOfRows(COLUMNS, cells)] };
}
