import Link from 'next/link';
import { useState, type ReactNode } from 'react';
import { useMutation, type CombinedError } from 'urql';
import { graphql } from '@/api/graphql';
import { routes } from '@/routes';
import { Failure } from '@/ui/failure';
import { Form, Row } from '@/ui/layout';
import styles from './annotations.module.css';
import { TagInput } from './tag-input';
import { readTags, tagsError } from './text-checks';

const Retag = graphql(`
  mutation TagExperiment($id: ID!, $add: [String!], $remove: [String!]) {
    tagExperiment(id: $id, add: $add, remove: $remove) {
      id
    }
  }
`);

interface Props {
  experimentId: string;
  tags: readonly string[];
  mayChange: boolean;
  onChanged: () => void;
}

export function TagList({ experimentId: id, tags, mayChange, onChanged }: Props): ReactNode {
  const [, retag] = useMutation(Retag);
  const [typed, setTyped] = useState('');
  const [refusal, setRefusal] = useState<CombinedError | string>();

  async function changeTags(change: { add?: string[]; remove?: string[] }): Promise<void> {
    const fault = tagsError(change.add ?? []);
    if (fault) return setRefusal(fault);
    const { error } = await retag({ id, ...change });
    setRefusal(error);
    // What has been typed since is kept.
    if (!error && change.add) setTyped((now) => (now.startsWith(typed) ? now.slice(typed.length) : now));
    onChanged();
  }

  return (
    <Row>
      {tags.length > 0 && (
        <ul className={styles.tags} aria-label="Tags">
          {tags.map((tag) => (
            <li key={tag}>
              <Link href={routes.runs({ tags: [tag] })}>{tag}</Link>
              {mayChange && (
                <button aria-label={`Remove the tag ${tag}`} onClick={() => void changeTags({ remove: [tag] })}>
                  ×
                </button>
              )}
            </li>
          ))}
        </ul>
      )}
      {mayChange && (
        <Form className={styles.adding} onSubmit={() => void changeTags({ add: readTags(typed) })}>
          <TagInput aria-label="Add a tag" placeholder="Add a tag" present={tags} value={typed} onChange={setTyped} />
          {typed && <button>Add</button>}
        </Form>
      )}
      <Failure error={refusal} />
    </Row>
  );
}
