import Link from 'next/link';
import { useReducer, type ReactNode } from 'react';
import { useMutation, type CombinedError } from 'urql';
import { graphql } from '@/api/graphql';
import { useData } from '@/api/use-data';
import { routes } from '@/routes';
import { useViewer } from '@/session/viewer';
import { Row } from '@/ui/layout';
import styles from './annotations.module.css';
import { TagList } from './tag-list';
import { MOST_CHARACTERS } from './text-checks';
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

/** Tags, with the controls that rename, tag and clone. For people, not guests. */
export function ExperimentLabels(props: { experimentId: string; onRenamed: () => void }): ReactNode {
  const { experimentId: id, onRenamed } = props;
  const viewer = useViewer();
  const [revision, refresh] = useReducer((count: number) => count + 1, 0);
  const experiment = useData(LabelsQuery, { id }, { revision }).data?.experiment;
  const [, rename] = useMutation(Rename);
  const { text: newName, setText: setNewName, close, opener } = useEditing();
  if (!experiment) return viewer.mayWork && <div className={styles.reserved} />;
  const mayChange = viewer.mayChange(experiment.author.id);
  const mayClone = viewer.mayWork && !experiment.spec.appliedRun;
  if (!mayChange && !mayClone && experiment.tags.length === 0) return null;

  async function saveName(name: string): Promise<CombinedError | undefined> {
    const { error } = await rename({ id, name });
    if (error) return error;
    close();
    refresh();
    onRenamed();
  }

  return (
    <div className={styles.stack}>
      <div className={styles.spread}>
        <TagList experimentId={id} tags={experiment.tags} mayChange={mayChange} onChanged={refresh} />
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
      {newName !== undefined && (
        <TextEditor
          label="New name"
          hint="Share links show it too."
          text={newName}
          onChange={setNewName}
          mostCharacters={MOST_CHARACTERS.name}
          action="Save the name"
          onSave={() => saveName(newName)}
          onCancel={close}
        />
      )}
    </div>
  );
}
