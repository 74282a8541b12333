import { useState, type ReactNode } from 'react';
import { useMutation } from 'urql';
import { errorMessage } from '@/api/errors';
import { graphql } from '@/api/graphql';
import { ExportButtons } from '@/exports/export-buttons';
import { upload } from '@/imports/upload';
import { ModelName } from '@/models/model-name';
import { Field, Fields } from '@/ui/field';
import { Form, Note, Row } from '@/ui/layout';
import { Notice } from '@/ui/notice';
import { Panel } from '@/ui/panel';

const ScorePredictions = graphql(`
  mutation ScorePredictions($id: ID!, $name: String!, $uploads: [ID!]!) {
    scorePredictions(experimentId: $id, name: $name, uploads: $uploads) {
      model
    }
  }
`);

const RemoveExternalModel = graphql(`
  mutation RemoveExternalModel($id: ID!, $name: String!) {
    removeExternalModel(experimentId: $id, name: $name) {
      id
    }
  }
`);

interface Props {
  experimentId: string;
  mayChange: boolean;
  models: readonly { name: string; model: string }[];
  hasFinishedRuns: boolean;
  onChange: () => void;
}

interface Outcome {
  readonly isFailure: boolean;
  readonly text: string;
}

/** Samples go out, and a group's own predictions for them come in. */
export function OwnModelsPanel({ experimentId: id, mayChange, models, hasFinishedRuns, onChange }: Props): ReactNode {
  const [, score] = useMutation(ScorePredictions);
  const [, remove] = useMutation(RemoveExternalModel);
  const [name, setName] = useState('');
  const [files, setFiles] = useState<File[]>([]);
  const [activity, setActivity] = useState<string>();
  const [outcome, setOutcome] = useState<Outcome>();

  async function submit(): Promise<void> {
    setOutcome(undefined);
    try {
      const uploads: string[] = [];
      for (const file of files) {
        const onProgress = (sentBytes: number): void =>
          setActivity(`Sending ${file.name}: ${Math.floor((100 * sentBytes) / Math.max(1, file.size))}%`);
        onProgress(0);
        uploads.push(await upload({ file, name: file.name }, new AbortController().signal, onProgress));
      }
      setActivity('Scoring…');
      const { data, error } = await score({ id, name, uploads });
      if (error) throw new Error(errorMessage(error));
      setOutcome({ isFailure: false, text: `${data?.scorePredictions.model} is now in the comparison.` });
      onChange();
    } catch (error) {
      setOutcome({ isFailure: true, text: (error as Error).message });
    }
    setActivity(undefined);
  }

  async function askToRemove(removed: string): Promise<void> {
    if (!confirm(`Remove "${removed}", with its scores and predictions?`)) return;
    const { error } = await remove({ id, name: removed });
    setOutcome(error && { isFailure: true, text: errorMessage(error) });
    onChange();
  }

  return (
    <Panel title="Your own models">
      <Row>
        <ExportButtons data="samples" what="the samples" query={{ experiment: id }} />
        {hasFinishedRuns && <ExportButtons data="predictions" what="all predictions" query={{ experiment: id }} />}
      </Row>
      {mayChange && (
        <Form onSubmit={() => void submit()}>
          <Fields>
            <Field label="Model name" hint="The tables add “(external)” to it.">
              {(control) => <input {...control} value={name} onChange={({ target }) => setName(target.value)} />}
            </Field>
            <Field label="Predictions" hint="CSV or Parquet: sample, with p_down, p_flat and p_up or with predicted.">
              {(control) => (
                <input
                  {...control}
                  type="file"
                  multiple
                  onChange={({ target }) => setFiles([...(target.files ?? [])])}
                />
              )}
            </Field>
          </Fields>
          <Row>
            <button className="primary" disabled={!name.trim() || files.length === 0 || Boolean(activity)}>
              Score predictions
            </button>
            <small aria-live="polite">{activity}</small>
          </Row>
        </Form>
      )}
      {outcome && <Notice tone={outcome.isFailure ? 'danger' : 'good'}>{outcome.text}</Notice>}
      {models.map((each) => (
        <Row key={each.name}>
          <ModelName model={each.model} />
          {mayChange && (
            <button aria-label={`Remove ${each.name}`} onClick={() => void askToRemove(each.name)}>
              Remove
            </button>
          )}
        </Row>
      ))}
      {mayChange && (
        <Note>
          Every test sample needs one prediction, or one for each value of a column named seed. If the validation
          samples have probabilities too, the flat offset is chosen on them, as it is for the built-in models.
        </Note>
      )}
    </Panel>
  );
}
