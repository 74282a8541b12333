import type { ReactNode } from 'react';
import { ModelName } from '@/models/model-name';
import { Checkbox, toggled } from '@/ui/checkbox';
import { Field, FieldSet } from '@/ui/field';
import { defaultEntry, type Entry } from './draft';
import type { Setting, Study } from './studies';

interface Props {
  setting: Setting;
  models: Study['models'];
  entry: Entry;
  error: string | undefined;
  onChange: (entry: Entry) => void;
}

/** The control that suits a setting, chosen from the server's description of it alone. */
export function SettingField({ setting, models, entry, error, onChange }: Props): ReactNode {
  const { title, description, kind, list, choices, required } = setting;
  if (typeof entry === 'boolean') {
    return (
      <Checkbox checked={entry} onChange={onChange} hint={description}>
        {title}
      </Checkbox>
    );
  }
  if (Array.isArray(entry)) {
    return (
      <FieldSet label={title} hint={description} error={error}>
        {choices?.map((choice) => {
          const model = models.find(({ name }) => name === choice);
          return (
            <Checkbox
              key={choice}
              checked={entry.includes(choice)}
              onChange={(checked) => onChange(toggled(entry, [choice], checked))}
              hint={model?.description}
            >
              {model ? <ModelName model={choice} /> : choice}
            </Checkbox>
          );
        })}
      </FieldSet>
    );
  }
  const bound = { value: entry, onChange: ({ target }: { target: { value: string } }) => onChange(target.value) };
  const preset = String(defaultEntry(setting));
  return (
    <Field label={title} hint={list ? `${description} Separate values with commas.` : description} error={error}>
      {(control) =>
        choices ? (
          <select {...control} {...bound}>
            {!preset && <option value="">Not set</option>}
            {choices.map((choice) => (
              <option key={choice}>{choice}</option>
            ))}
          </select>
        ) : (
          <input
            {...control}
            {...bound}

            placeholder={preset || (kind === 'date' ? 'YYYY-MM-DD' : required ? undefined : 'Optional')}
            autoComplete="off"
          />
        )
      }
    </Field>
  );
}
