import { useId, type ComponentProps, type ReactNode } from 'react';
import { graphql } from '@/api/graphql';
import { useData } from '@/api/use-data';
import { useDebounced } from '@/ui/use-paced';
import { MOST_CHARACTERS, readTags } from './text-checks';

const REST_MS = 200;

const TagsQuery = graphql(`
  query Tags($search: String) {
    tags(search: $search, limit: 40) {
      name
    }
  }
`);

interface Props extends Omit<ComponentProps<'input'>, 'onChange'> {
  value: string;
  onChange: (text: string) => void;
  /** These are not suggested. */
  present?: readonly string[];
}

/** Tags separated by commas. The group's tags are suggested for the last. */
export function TagInput({ value, onChange, present = [], ...input }: Props): ReactNode {
  const listId = useId();
  const last = value.slice(value.lastIndexOf(',') + 1).trimStart();
  const earlier = value.slice(0, value.length - last.length);
  const { data } = useData(TagsQuery, { search: useDebounced(last.slice(0, MOST_CHARACTERS.tag), REST_MS) });
  const taken = [...present, ...readTags(earlier)];
  return (
    <>
      <input
        {...input}
        list={listId}
        autoComplete="off"
        value={value}
        onChange={({ target }) => onChange(target.value)}
      />
      <datalist id={listId}>
        {data?.tags.map(({ name }) => !taken.includes(name) && <option key={name} value={earlier + name} />)}
      </datalist>
    </>
  );
}
