import Link from 'next/link';
import { useState, type ReactNode } from 'react';
import { useMutation, type CombinedError } from 'urql';
import { errorMessage } from '@/api/errors';
import { graphql } from '@/api/graphql';
import { useData } from '@/api/use-data';
import { routes } from '@/routes';
import { useViewer } from '@/session/viewer';
import { Failure } from '@/ui/failure';
import { Form, Row } from '@/ui/layout';
import styles from './annotations.module.css';
import { TagInput } from './tag-input';
import { MOST_CHARACTERS, readTags, tagsError } from './text-checks';
import { TextEditor } from './text-editor';
import { useEditing } from './use-editing';

const LabelsQuery = graphql(`
  query ExperimentLabels($id: ID!) {
    experiment(id: $id) {
      name
      tags
      spec
      author {
        id
      }
    }
  }
`);

const Rename = graphql(`
  mutation RenameExperiment($id: ID!, $name: String!) {
    renameExperiment(id: $id, name: $name) {
      id
    }
  }
`);

const Retag = graphql(`
  mutation TagExperiment($id: ID!, $add: [String!], $remove: [String!]) {
    tagExperiment(id: $id, add: $add, remove: $remove) {
      id
    }
  }
`);

/** Tags, with the controls that rename, tag and clone. For people, not guests. */
export function ExperimentLabels(props: { experimentId: string; onRenamed: () => void }): ReactNode {
  const { experimentId: id, onRenamed } = props;
  const viewer = useViewer();
  const [revision, setRevision] = useState(0);
  const experiment = useData(LabelsQuery, { id }, { revision }).data?.experiment;
  const [, rename] = useMutation(Rename);
  const [, retag] = useMutation(Retag);
  const { text: newName, setText: setNewName, close, opener } = useEditing();
  const [typed, setTyped] = useState('');
  const [refusal, setRefusal] = useState<string>();
  if (!experiment) return viewer.mayWork && <div className={styles.reserved} />;
  const mayChange = viewer.mayChange(experiment.author.id);
  const mayClone = viewer.mayWork && !experiment.spec.appliedRun;
  if (!mayChange && !mayClone && experiment.tags.length === 0) return null;

  async function changeTags(change: { add?: string[]; remove?: string[] }): Promise<void> {
    const fault = tagsError(change.add ?? []);
    if (fault) return setRefusal(fault);
    const { error } = await retag({ id, ...change });
    setRefusal(error && errorMessage(error));
    // What has been typed since is kept.
    if (!error && change.add) setTyped((now) => (now.startsWith(typed) ? now.slice(typed.length) : now));
    setRevision((count) => count + 1);
  }

  async function saveName(name: string): Promise<CombinedError | undefined> {
    const { error } = await rename({ id, name });
    if (error) return error;
    close();
    setRevision((count) => count + 1);
    onRenamed();
  }

  return (
    <div className={styles.stack}>
      <div className={styles.spread}>
        <Row>
          {experiment.tags.length > 0 && (
            <ul className={styles.tags} aria-label="Tags">
              {experiment.tags.map((tag) => (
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
              <TagInput
                aria-label="Add a tag"
                placeholder="Add a tag"
                present={experiment.tags}
                value={typed}
                onChange={setTyped}
              />
              {typed && <button>Add</button>}
            </Form>
          )}
        </Row>
        <Row>
          {mayChange && newName === undefined && (
            <button ref={opener} onClick={() => setNewName(experiment.name)}>
              Rename
            </button>
          )}
          {mayClone && (
            <Link className="button" href={routes.clone(id)}>
              Clone with changes
            </Link>
          )}
        </Row>
      </div>
      <Failure error={refusal} />
      {newName !== undefined && (
        <TextEditor
          label="New name"
          hint="Share links show it too."
          text={newName}
          onChange={setNewName}
          mostCharacters={MOST_CHARACTERS.name}
          action="Save the name"
          maySave={newName.trim() !== ''}
          onSave={() => saveName(newName)}
          onCancel={close}
        />
      )}
    </div>
  );
}
