import { batchOfRows, sourceName, type DataColumn, type DataTable } from '@lobscope/market/exporting/data-table';
import { Refusal } from '../errors.js';
import type { AttributionService } from './attribution-service.js';
import type { Attribution, MaskingEffect } from './attribution-types.js';

const COLUMN_TYPES: Record<string, DataColumn['type']> = {
  ...{ kind: 'text', rank: 'int32', name: 'text', brokers: 'text', appearances: 'integer', share: 'float64' },
  ...{ rise_bits: 'float64', rise_low: 'float64', rise_high: 'float64', rise_method: 'text' },
  ...{ bits_per_appearance: 'float64', p_value: 'float64', q_value: 'float64', flagged: 'boolean' },
  ...{ truly_informed: 'int32', map_x: 'float64', map_y: 'float64', model: 'text', horizon: 'int32', source: 'text' },
};
const COLUMNS = Object.entries(COLUMN_TYPES).map(([name, type]) => ({ name, type }));

/** The groups, then the firms, then the brokers. */
export async function attributionTable(service: AttributionService, attribution: Attribution): Promise<DataTable> {
  const { id, status, model, horizon, simulated } = attribution;
  const result = await service.resultOf(id);
  if (!result) throw new Refusal('CONFLICT', `Only a finished attribution can be exported, and this one is ${status}.`);
  const lists: [string, MaskingEffect[]][] = [
    ['group', result.groups],
    ['firm', result.allFirms],
    ['broker', result.allBrokers],
  ];
  const rows = lists.flatMap(([kind, effects]) =>
    effects.map(({ rank, name, brokers, appearances, share, rise, ...effect }) => [
      ...[kind, rank, name, brokers.join(' '), appearances, share],
      ...[rise.value, rise.low, rise.high, kind === 'group' ? 'exact' : 'gradient'],
      ...[effect.bitsPerAppearance, effect.pValue, effect.qValue, effect.flagged],
      ...[effect.trulyInformed, effect.x, effect.y, model, horizon, sourceName(simulated)],
    ]),
  );
  return { name: 'brokers', columns: COLUMNS, batches: [batchOfRows(COLUMNS, rows)] };
}
