import type { ReactNode } from 'react';
import { Checkbox } from '@/ui/checkbox';
import { Field, FieldSet } from '@/ui/field';
import type { ChoiceLabels } from './choice-labels';
import { defaultEntry, type Entry } from './entries';
import type { Setting } from './studies';

interface Props {
  setting: Setting;
  labels: ChoiceLabels;
  /** To where its choices are made. */
  link?: ReactNode;
  preset: string;
  /** Undefined until the user sets it. */
  set: Entry | undefined;
  error: string | undefined;
  onChange: (entry: Entry) => void;
}

/** The control that suits a setting, chosen from the server's description of it alone. */
export function SettingField({ setting, labels, link, preset, set, error, onChange }: Props): ReactNode {
  const { title, kind, list, choices, required } = setting;
  const entry = set ?? defaultEntry(setting, preset);
  const usual = String(defaultEntry(setting, preset));
  const overrides =
    usual !== '' && setting.presetDefaults?.[preset] !== undefined && entry !== '' && String(entry) !== usual;
  const description = `${overrides ? `This overrides the preset’s “${usual}”. ` : ''}${setting.description}`;
  if (typeof entry === 'boolean') {
    return (
      <Checkbox checked={entry} onChange={onChange} hint={description} error={error}>
        {title}
      </Checkbox>
    );
  }
  if (Array.isArray(entry)) {
    const followsPreset = preset && !usual;
    return (
      <FieldSet
        label={title}
        hint={followsPreset ? `Leave these empty to follow the preset. ${description}` : description}
        error={error}
      >
        {choices?.map((choice) => (
          <Checkbox
            key={choice}
            checked={entry.includes(choice)}
            onChange={(checked) =>
              onChange(choices.filter((each) => (each === choice ? checked : entry.includes(each))))
            }
            hint={labels[choice]?.hint}
          >
            {labels[choice]?.title ?? choice}
          </Checkbox>
        ))}
      </FieldSet>
    );
  }
  const hint = (
    <>
      {description}
      {list && ' Separate values with commas.'} {link}
    </>
  );
  const bound = { value: entry, onChange: ({ target }: { target: { value: string } }) => onChange(target.value) };
  return (
    <Field label={title} hint={hint} error={error}>
      {(control) =>
        choices ? (
          <select {...control} {...bound}>
            {!usual && <option value="">Not set</option>}
            {choices.map((choice) => (
              <option key={choice} value={choice}>
                {labels[choice]?.title ?? choice}
              </option>
            ))}
          </select>
        ) : (
          <input
            {...control}
            {...bound}
            placeholder={usual || (kind === 'date' ? 'YYYY-MM-DD' : required ? undefined : 'Optional')}
            autoComplete="off"
          />
        )
      }
    </Field>
  );
}
