import { useState, type ReactNode } from 'react';
import { graphql } from '@/api/graphql';
import { useChange } from '@/api/use-change';
import { Failure } from '@/ui/failure';
import { Field, Fields, FieldSet } from '@/ui/field';
import { Columns, Form, Note, Row } from '@/ui/layout';
import { Panel } from '@/ui/panel';
import { pushUrlValues } from '@/ui/url-state';
import type { Grouping } from './queries';

const SaveGrouping = graphql(`
  mutation SaveGrouping($name: String!, $groups: [BrokerGroupInput!]!) {
    saveBrokerGrouping(name: $name, groups: $groups) {
      name
    }
  }
`);

const BLANK = { name: '', members: '' };

interface Props {
  edited: Grouping | undefined;
  saved: readonly Grouping[];
  onSaved: () => void;
}

export function GroupingForm({ edited, saved, onSaved }: Props): ReactNode {
  const [change, error] = useChange(onSaved);
  const [name, setName] = useState(edited?.name ?? '');
  const [groups, setGroups] = useState(
    edited?.groups.map(({ name, members }) => ({ name, members })) ?? [BLANK, BLANK],
  );

  async function submit(): Promise<void> {
    const other = saved.find((each) => each !== edited && each.name.toLowerCase() === name.trim().toLowerCase());
    if (other && !confirm(`Replace the saved grouping "${other.name}"?`)) return;
    const filled = groups.filter((group) => (group.name + group.members).trim());
    if (!(await change(SaveGrouping, { name, groups: filled }))) return;
    setName('');
    setGroups([BLANK, BLANK]);
    pushUrlValues({ edit: null });
  }

  const set = (at: number, part: Partial<typeof BLANK>): void => setGroups(groups.with(at, { ...groups[at], ...part }));
  return (
    <Panel title={edited ? `Edit ${edited.name}` : 'New grouping'}>
      <Form onSubmit={() => void submit()}>
        <Fields>
          <Field label="Name of the grouping">
            {(control) => <input {...control} value={name} onChange={({ target }) => setName(target.value)} />}
          </Field>
        </Fields>
        <Columns>
          {groups.map((group, at) => (
            <FieldSet key={at} label={`Group ${at + 1}`}>
              <input
                aria-label={`Name of group ${at + 1}`}
                placeholder={['Retail', 'Institutional'][at] ?? 'Name'}
                value={group.name}
                onChange={({ target }) => set(at, { name: target.value })}
              />
              <textarea
                aria-label={`Members of group ${at + 1}`}
                placeholder="Broker numbers, ranges like 4100-4109, or firms"
                rows={6}
                value={group.members}
                onChange={({ target }) => set(at, { members: target.value })}
              />
            </FieldSet>
          ))}
        </Columns>
        <Note>
          Type or paste them apart by lines, commas, semicolons or tabs. A firm stands for all of its numbers in the
          imported list of brokers, and part of its name will do if it fits no other. A blank group is left out.
        </Note>
        <Failure title="The grouping was not saved" error={error} />
        <Row>
          <button className="primary">Save grouping</button>
          <button type="button" onClick={() => setGroups([...groups, BLANK])}>
            Add a group
          </button>
        </Row>
      </Form>
    </Panel>
  );
}
