import type { ReactNode } from 'react';
import { Keyed, Legend } from '@/charts/legend';
import { Marker, type Shape } from '@/charts/marker';
import { groupName, type Grouping } from '@/scores/groupings';
import { Gain } from '@/scores/score-columns';
import scoreStyles from '@/scores/scores.module.css';
import { formatEstimate, formatGain, formatInterval, formatScore } from '@/ui/format';
import { Ranged } from '@/ui/table';
import styles from './detection.module.css';
import { modeColour } from './method-name';
import type { MeanDetection, Outcome } from './report-query';
import { RULES } from './rules';

const TICKS = [0, 0.2, 0.4, 0.6, 0.8, 1];
const LANES = [
  { name: 'test', title: 'Test', shape: 'dot' },
  { name: 'unseen', title: 'Unseen', shape: 'ring' },
] as const;

const at = (score: number): string => `${100 * score}%`;

/** AUC-PR beside the rules. It is a table with a drawing in each row, so its figures can be read aloud and copied. */
export function ScorePlot({ detections, by }: { detections: readonly MeanDetection[]; by: Grouping }): ReactNode {
  return (
    <>
      <Legend>
        {LANES.map(({ name, title, shape }) => (
          <Keyed key={name} shape={shape} colour="var(--ink)">
            Model, {title.toLowerCase()}
          </Keyed>
        ))}
        {RULES.map(({ name, title, shape, colour }) => (
          <Keyed key={name} shape={shape} colour={colour}>
            {title}
          </Keyed>
        ))}
      </Legend>
      <table className={styles.plot} aria-label="AUC-PR">
        <thead>
          <tr>
            <td className={styles.label} />
            <td className={styles.lane} />
            <td className={styles.drawing} aria-hidden>
              <svg>
                {TICKS.map((tick) => (
                  <text key={tick} x={at(tick)} y="85%">
                    {tick}
                  </text>
                ))}
              </svg>
            </td>
            {['AUC-PR', ...RULES.map(({ title }) => title), 'Gain'].map((title) => (
              <th key={title} scope="col">
                {title}
              </th>
            ))}
          </tr>
        </thead>
        {detections.map((detection) => (
          <tbody key={JSON.stringify([detection.group, detection.label])}>
            {LANES.map(({ name, title, shape }) => {
              const outcome = detection[name];
              return (
                outcome && (
                  <tr key={name}>
                    {name === 'test' ? (
                      <th scope="rowgroup" className={styles.label}>
                        {by !== 'all' && <small>{groupName(detection, by)} </small>}
                        {detection.label}
                      </th>
                    ) : (
                      <td className={styles.label} />
                    )}
                    <th scope="row" className={styles.lane}>
                      {title}
                    </th>
                    <Lane outcome={outcome} shape={shape} colour={modeColour(String(detection.settings.mode))} />
                  </tr>
                )
              );
            })}
          </tbody>
        ))}
      </table>
    </>
  );
}

function Lane({
  outcome: { model, rules, gain },
  shape,
  colour,
}: {
  outcome: Outcome;
  shape: Shape;
  colour: string;
}): ReactNode {
  const { value, low, high } = model.aucPr;
  const ruleScores = RULES.map((rule) => ({ ...rule, value: rules?.[rule.name].aucPr.value ?? null }));
  return (
    <>
      <td className={styles.drawing} aria-hidden>
        <svg>
          {TICKS.map((tick) => (
            <line key={tick} x1={at(tick)} x2={at(tick)} y2="100%" stroke="var(--line)" />
          ))}
          {low !== null && high !== null && (
            <line x1={at(low)} x2={at(high)} y1="50%" y2="50%" stroke={colour} strokeWidth={2} />
          )}
          {[...ruleScores, { name: 'model', shape, colour, value }].map(
            (mark) =>
              mark.value !== null && (
                <svg key={mark.name} x={at(mark.value)} y="50%">
                  <Marker shape={mark.shape} colour={mark.colour} />
                </svg>
              ),
          )}
        </svg>
      </td>
      <td>
        <Ranged interval={formatInterval(model.aucPr, formatScore)}>
          <span className={scoreStyles.score}>{formatEstimate(model.aucPr, formatScore)}</span>
        </Ranged>
      </td>
      {ruleScores.map(({ name, value }) => (
        <td key={name} className={scoreStyles.baseline}>
          {value === null ? '–' : formatScore(value)}
        </td>
      ))}
      <td>
        {gain?.value == null ? (
          '–'
        ) : (
          <Ranged interval={formatInterval(gain, formatGain)}>
            <Gain gain={gain.value} />
          </Ranged>
        )}
      </td>
    </>
  );
}
