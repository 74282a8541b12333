import type { ReactNode } from 'react';
import { TagInput } from '@/annotations/tag-input';
import { Field, Fields } from '@/ui/field';
import { Panel } from '@/ui/panel';
import type { Draft, FieldErrors } from './draft';

interface Props {
  draft: Draft;
  errors: FieldErrors;
  onChange: (changes: Partial<Draft>) => void;
}

export function AboutPanel({ draft: { name, tags, notes }, errors, onChange }: Props): ReactNode {
  return (
    <Panel title="For the record" controls={<small>All of these are optional, and can be changed later.</small>}>
      <Fields>
        <Field label="Name" hint="By default it is named after its stocks and main settings." error={errors.name}>
          {(control) => (
            <input
              {...control}
              autoComplete="off"
              value={name}
              onChange={({ target }) => onChange({ name: target.value })}
            />
          )}
        </Field>
        <Field label="Tags" hint="For finding it later. Separate them with commas." error={errors.tags}>
          {(control) => (
            <TagInput
              {...control}
              value={tags}
              onChange={(text) => onChange({ tags: text })}
              // People end a tag with Enter, which must not launch.
              onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
            />
          )}
        </Field>
        <Field label="Notes" hint="Why you are running it, and what you expect." error={errors.notes}>
          {(control) => (
            <textarea
              {...control}
              rows={2}
              value={notes}
              onChange={({ target }) => onChange({ notes: target.value })}
            />
          )}
        </Field>
      </Fields>
    </Panel>
  );
}
