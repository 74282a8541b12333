import { useState, type ReactNode } from 'react';
import { Field } from '@/ui/field';
import { Form } from '@/ui/layout';
import { ChoiceList, optionsOf } from './choice-menu';
import styles from './filters.module.css';
import { storedValues, type RunNames, type StoredChoices } from './run-queries';
import type { RunFilter } from './url-filter';
import { useTitledValue } from './value-text';

const MARKS = [
  { name: 'simulated', title: 'Simulated' },
  { name: 'cutShort', title: 'Cut short' },
];

interface Props {
  filter: RunFilter;
  names: RunNames;
  choices: StoredChoices | undefined;
  onAdd: (change: RunFilter) => void;
}

/** One condition on any score or setting. It takes the place of an earlier one on the same. */
export function ConditionForm({ filter, names, choices, onAdd }: Props): ReactNode {
  const textOf = useTitledValue();
  const [name, setName] = useState(names.scores[0].name);
  const [bounds, setBounds] = useState({ atLeast: '', atMost: '' });
  const [oneOf, setOneOf] = useState<unknown[]>([]);

  const setting = names.settings.find((each) => each.name === name);
  const isMark = MARKS.some((mark) => mark.name === name);
  const hasBounds = setting ? setting.kind === 'integer' || setting.kind === 'number' : !isMark;
  const hasValues = Boolean(setting) || isMark;
  const range = Object.entries(bounds).flatMap(([bound, text]) => (text ? [[bound, Number(text)] as const] : []));
  const condition = { name, ...Object.fromEntries(range), ...(oneOf.length > 0 && { oneOf }) };

  function add(): void {
    if (isMark) return onAdd({ [name]: oneOf.length === 1 ? oneOf[0] : undefined });
    const list = setting ? 'settings' : 'scores';
    onAdd({ [list]: [...(filter[list] ?? []).filter((each) => each.name !== name), condition] });
  }

  function choose(chosen: string): void {
    setName(chosen);
    setBounds({ atLeast: '', atMost: '' });
    setOneOf([]);
  }

  const settings = names.settings.toSorted((a, b) => a.title.localeCompare(b.title));
  return (
    <Form className={styles.condition} onSubmit={add}>
      <Field label="Score or setting">
        {(control) => (
          <select {...control} value={name} onChange={(event) => choose(event.target.value)}>
            {Object.entries({ Scores: names.scores, Settings: settings, Marks: MARKS }).map(([label, fields]) => (
              <optgroup key={label} label={label}>
                {fields.map((field) => (
                  <option key={field.name} value={field.name}>
                    {field.title}
                  </option>
                ))}
              </optgroup>
            ))}
          </select>
        )}
      </Field>
      {hasBounds && (
        <div className={styles.bounds}>
          {(['atLeast', 'atMost'] as const).map((bound) => (
            <Field key={bound} label={bound === 'atLeast' ? 'At least' : 'At most'}>
              {(control) => (
                <input
                  {...control}
                  type="number"
                  step="any"
                  value={bounds[bound]}
                  onChange={(event) => setBounds({ ...bounds, [bound]: event.target.value })}
                />
              )}
            </Field>
          ))}
        </div>
      )}
      {hasValues && (
        <ChoiceList
          key={name}
          title="values"
          options={optionsOf(isMark ? [true, false] : storedValues(choices, name), textOf)}
          chosen={oneOf}
          onChange={setOneOf}
        />
      )}
      <button className="primary" disabled={range.length + oneOf.length === 0}>
        Add filter
      </button>
    </Form>
  );
}
