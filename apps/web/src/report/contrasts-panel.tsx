import type { ReactNode } from 'react';
import { modelColour } from '@/models/model-colour';
import { useModelTitle } from '@/models/model-titles';
import type { PriceRun } from '@/runs/live-runs';
import { groupName, sortGroups } from '@/scores/groupings';
import { BASELINES, metricNoun } from '@/scores/scores';
import { Caveats } from '@/ui/badge';
import { countOf } from '@/ui/format';
import { Note, Row } from '@/ui/layout';
import { Panel } from '@/ui/panel';
import { useUrlChoice } from '@/ui/url-state';
import { caveatsOf } from './compared-scores';
import { ForestLegend, ForestPlot, type ForestRow } from './forest-plot';
import type { Contrast, Report } from './report-query';
import { useView } from './view-choice';

const pairKey = ({ model, reference }: Contrast): string => `${model}.${reference}`;

/** The study's answer: every contrast over all the stocks, and one of them by stock or sector. */
export function ContrastsPanel({ report, runs }: { report: Report; runs: readonly PriceRun[] }): ReactNode {
  const [{ horizon, by, metric }, controls] = useView(runs);
  const modelTitle = useModelTitle();
  const overall = report.allContrasts.filter((contrast) => contrast.horizon === horizon);
  const [pair, setPair] = useUrlChoice('contrast', overall.map(pairKey));
  const chosen = overall.find((contrast) => pairKey(contrast) === pair);
  if (!chosen) return null;

  const parts = sortGroups(
    report[`${by}Contrasts`].filter((each) => each.horizon === horizon && pairKey(each) === pair),
  );
  const titleOf = ({ model, reference }: Contrast): string =>
    `${modelTitle(model)} − ${BASELINES.find(({ name }) => name === reference)?.title ?? modelTitle(reference)}`;
  const toRow = (contrast: Contrast, name: string, simulated: boolean): ForestRow => {
    const caveats = caveatsOf(runs, contrast, [contrast.model, contrast.reference]);
    return {
      key: JSON.stringify([contrast.group, pairKey(contrast)]),
      label: (
        <>
          {name} <Caveats cutShort={caveats.cutShort} simulated={simulated && caveats.simulated} />
        </>
      ),
      colour: modelColour(contrast.model),
      estimate: contrast.difference[metric],
    };
  };
  const { simulated } = caveatsOf(runs, chosen, [chosen.model]);
  const mixed = simulated && runs.some((run) => !run.simulated);
  const axis = `Difference in macro ${metricNoun(metric)}`;

  return (
    <Panel title="Contrasts" controls={controls}>
      <Row>
        <h3>{chosen.stocks.length > 1 ? `Mean over ${countOf(chosen.stocks.length, 'stock')}` : chosen.stocks[0]}</h3>
        <Caveats simulated={simulated} />
        <ForestLegend />
      </Row>
      <ForestPlot
        label="Overall contrasts"
        axis={axis}
        rows={overall.map((each) => toRow(each, titleOf(each), false))}
      />
      {by !== 'all' && chosen.stocks.length > 1 && (
        <>
          <Row>
            <h3>By {by}</h3>
            <select aria-label="Contrast" value={pair} onChange={({ target }) => setPair(target.value)}>
              {overall.map((each) => (
                <option key={pairKey(each)} value={pairKey(each)}>
                  {titleOf(each)}
                </option>
              ))}
            </select>
            <Caveats simulated={simulated && !mixed} />
          </Row>
          <ForestPlot
            label={`Contrasts by ${by}`}
            axis={axis}
            rows={parts.map((each) => toRow(each, groupName(each, by), mixed))}
          />
        </>
      )}
      <Note>
        To the right of zero, the first scores higher. Where an interval includes zero, the data do not tell the two
        apart.{' '}
        {overall.some(({ reference }) => reference === 'broker-placebo') &&
          'The placebo reads the same queues with meaningless identities, so a gain over it is due to identity. '}
        {report.notes.flatMap(({ text, isWarning }) => (isWarning ? [] : text)).join(' ')}
      </Note>
    </Panel>
  );
}
