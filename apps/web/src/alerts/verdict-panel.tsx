import { useState, type ReactNode } from 'react';
import { useMutation } from 'urql';
import { graphql, type VariablesOf } from '@/api/graphql';
import { useViewer } from '@/session/viewer';
import { Failure } from '@/ui/failure';
import { Field } from '@/ui/field';
import { formatMoment } from '@/ui/format';
import { Note, Row } from '@/ui/layout';
import { Panel } from '@/ui/panel';
import { VerdictBadge } from './alert-fields';
import type { OpenedAlert } from './alert-query';
import styles from './alerts.module.css';

const JudgeAlert = graphql(`
  mutation JudgeAlert($id: ID!, $decision: Decision!, $comment: String) {
    judgeAlert(id: $id, decision: $decision, comment: $comment) {
      id
    }
  }
`);

interface Props {
  alert: OpenedAlert;
  onJudged: () => void;
}

function VerdictForm({ alert, onJudged }: Props): ReactNode {
  const [{ error, fetching }, judge] = useMutation(JudgeAlert);
  const [comment, setComment] = useState('');

  async function record(decision: VariablesOf<typeof JudgeAlert>['decision']): Promise<void> {
    const { data } = await judge({ id: alert.id, decision, comment });
    if (!data) return;
    setComment('');
    onJudged();
  }

  return (
    <>
      <Field label="Comment" hint="Every verdict is kept, and the latest stands.">
        {(control) => (
          <textarea {...control} rows={2} value={comment} onChange={({ target }) => setComment(target.value)} />
        )}
      </Field>
      <Failure title="The verdict was not recorded" error={error} />
      <Row>
        <button disabled={fetching} onClick={() => void record('confirmed')}>
          Confirm
        </button>
        <button disabled={fetching} onClick={() => void record('dismissed')}>
          Dismiss
        </button>
      </Row>
    </>
  );
}

export function VerdictPanel({ alert, onJudged }: Props): ReactNode {
  const { mayWork } = useViewer();
  return (
    <Panel title="Verdict">
      {mayWork && <VerdictForm alert={alert} onJudged={onJudged} />}
      {!mayWork && alert.verdicts.length === 0 && <Note>Nobody has judged this alert.</Note>}
      {alert.verdicts.length > 0 && (
        <ol className={styles.verdicts} aria-label="Verdicts">
          {alert.verdicts.map(({ decision, comment, author, createdAt }, index) => (
            <li key={alert.verdicts.length - index}>
              <VerdictBadge verdict={decision} />{' '}
              <small>
                by {author}, {formatMoment(createdAt)}
                {index > 0 && ' (replaced)'}
              </small>
              {comment && <p>{comment}</p>}
            </li>
          ))}
        </ol>
      )}
    </Panel>
  );
}
