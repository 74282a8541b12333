import { count } from '@lobscope/ml/comparison/wording';
import type { ReactNode } from 'react';
import type { Annotations, Dossier } from './dossier.js';

export function Day({ time }: { time: Date }): ReactNode {
  return (
    <time dateTime={time.toISOString()}>
      {time.toLocaleDateString('en-GB', { dateStyle: 'long', timeZone: 'UTC' })}
    </time>
  );
}

function describeRuns({ finished = 0, ...others }: Dossier['runsByStatus']): string {
  if (Object.keys(others).length === 0) return count(finished, 'run');
  const states = Object.entries({ finished, ...others }).map(([status, runs]) => `${runs} ${status}`);
  return `Runs: ${states.join(', ')}`;
}

export function TitleBlock({ dossier, studyTitle }: { dossier: Dossier; studyTitle: string }): ReactNode {
  const { name, report, annotations, launchedAt, runsByStatus } = dossier;
  return (
    <>
      <p className="kicker">
        {studyTitle} {report.simulated && <strong className="simulated">Simulated data</strong>}
      </p>
      <h1>{name}</h1>
      <p className="byline">
        Launched{' '}
        {annotations && (
          <>
            by <bdi>{annotations.author}</bdi>{' '}
          </>
        )}
        on <Day time={launchedAt} /> · {describeRuns(runsByStatus)}
      </p>
      {annotations && annotations.tags.length > 0 && (
        <ul className="tags" aria-label="Tags">
          {annotations.tags.map((tag) => (
            <li key={tag}>{tag}</li>
          ))}
        </ul>
      )}
    </>
  );
}

export function Discussion({
  annotations: { notes, comments, omittedComments },
}: {
  annotations: Annotations;
}): ReactNode {
  return (
    <>
      {notes && <p className="written">{notes}</p>}
      {omittedComments > 0 && <p className="note">This leaves out the first {count(omittedComments, 'comment')}.</p>}
      {comments.map(({ author, createdAt, text }, at) => (
        <div key={at} className="comment">
          <p className="note">
            <bdi>{author}</bdi>, <Day time={createdAt} />
          </p>
          <p className="written">{text}</p>
        </div>
      ))}
    </>
  );
}
