import { count, formatFixed } from '@lobscope/ml/comparison/wording';
import type {
  Attribution,
  AttributionResult,
  GroupDifference,
  MaskingEffect,
} from '../../attribution/attribution-types.js';
import type { Estimate } from '../../reports/estimate-type.js';
import type { Client } from '../client.js';
import { pageOf, printPage } from '../dashboard.js';
import { print, printJson, printProse } from '../terminal/print.js';
import { markSimulated, printTable } from '../terminal/table.js';
import { readWork } from '../work/work.js';

const LISTED = { table: 15, json: 1000 };

const EFFECT = `fragment Effect on MaskingEffect {
  rank name brokers appearances share rise { value low high } bitsPerAppearance pValue qValue flagged trulyInformed x y
}`;

const fieldsOf = (limit: number): string => `
  id experimentId status error model horizon stocks runs doneRuns simulated cutShort falseDiscoveryRate grouping version
  result {
    summary notes blocks everyone { value low high } mapShares brokerCount firmCount
    groupDifferences { group reference rise { value low high } bitsPerAppearance { value low high } }
    groups { ...Effect } firms(limit: ${limit}) { ...Effect } brokers(limit: ${limit}) { ...Effect }
  }`;

interface ShownAttribution extends Attribution {
  result: (AttributionResult & Record<'brokers' | 'firms', MaskingEffect[]>) | null;
}

const millibits = (bits: number | null): string => (bits === null ? '' : formatFixed(1000 * bits, 3, true));

const intervalOf = ({ low, high }: Estimate): string => (low === null ? '' : `${millibits(low)} to ${millibits(high)}`);

function printDifferences(differences: readonly GroupDifference[]): void {
  if (differences.length === 0) return;
  printTable(
    differences.map(({ group, reference, rise, bitsPerAppearance }) => ({
      Difference: `${group} less ${reference}`,
      Rise: millibits(rise.value),
      '95% interval': intervalOf(rise),
      'Per appearance': millibits(bitsPerAppearance.value),
      'Its interval': intervalOf(bitsPerAppearance),
    })),
  );
  print();
}

function printEffects(kind: 'Group' | 'Firm' | 'Broker', effects: readonly MaskingEffect[]): void {
  if (effects.length === 0) return;
  printTable(
    effects.map(({ name, brokers, share, rise, bitsPerAppearance, qValue, flagged, trulyInformed }) => ({
      [kind]: [kind === 'Broker' && String(brokers[0]), name].filter(Boolean).join(' '),
      Rise: millibits(rise.value),
      '95% interval': intervalOf(rise),
      Activity: `${(100 * share).toFixed(2)}%`,
      'Per appearance': millibits(bitsPerAppearance),
      q: qValue?.toFixed(3) ?? '',
      Flagged: flagged ? 'yes' : qValue === null ? 'not tested' : 'no',
      ...(trulyInformed !== null && { 'Truly informed': `${trulyInformed} of ${brokers.length}` }),
    })),
    { optional: ['Per appearance'] },
  );
  print();
}

export async function showAttribution(client: Client, id: string, json?: boolean): Promise<ShownAttribution> {
  const work = { kind: 'attribution', id } as const;
  const attribution = await readWork<ShownAttribution>(client, work, fieldsOf(LISTED[json ? 'json' : 'table']), EFFECT);
  if (json) {
    printJson({ kind: work.kind, ...attribution, url: pageOf(client, work.kind, id) });
    return attribution;
  }
  const { model, horizon, stocks, runs, doneRuns, simulated, status, error, result } = attribution;
  const data = markSimulated(count(stocks.length, 'stock'), simulated);
  printProse(
    `Masking brokers in ${doneRuns} of ${count(runs, 'run')} of ${model} at k = ${horizon}, on ${data}: ${status}.`,
  );
  if (error) printProse(error);
  if (result) {
    printProse(`${result.summary}\n`, 'bold');
    printEffects('Group', result.groups);
    printDifferences(result.groupDifferences);
    printEffects('Firm', result.firms);
    printEffects('Broker', result.brokers);
    printProse(['Rises in log loss are in millibits.', ...result.notes].join(' '), 'dim');
    print(`For all of them: lobscope export ${id} --data brokers --format csv`);
  }
  printPage(client, work.kind, id);
  return attribution;
}
