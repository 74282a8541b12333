import { useReducer, useState, type ReactNode } from 'react';
import { graphql } from '@/api/graphql';
import { useData } from '@/api/use-data';
import { useViewer } from '@/session/viewer';
import { countOf } from '@/ui/format';
import { Columns, Row } from '@/ui/layout';
import { Loaded } from '@/ui/loaded';
import { Panel } from '@/ui/panel';
import styles from './annotations.module.css';
import { Comment, CommentFields, NewComment } from './comments';
import { Notes } from './notes';

const LATEST_COMMENTS = 10;
const ALL_COMMENTS = 1000;
/** How soon what colleagues write shows. */
const POLL_MS = 5000;

const DiscussionQuery = graphql(
  `
    query Discussion($id: ID!, $limit: Int) {
      experiment(id: $id) {
        notes
        author {
          id
        }
        commentCount
        comments(limit: $limit) {
          ...CommentFields
        }
      }
    }
  `,
  [CommentFields],
);

/** Notes and comments. For people, not guests. */
export function DiscussionPanel({ experimentId }: { experimentId: string }): ReactNode {
  const viewer = useViewer();
  const [limit, setLimit] = useState(LATEST_COMMENTS);
  const [revision, refresh] = useReducer((count: number) => count + 1, 0);
  const query = useData(
    DiscussionQuery,
    { id: experimentId, limit },
    { revision, pollWhile: () => true, pollMs: POLL_MS },
  );

  // An error in place of the editors would take what has been typed with them.
  const loaded = query.data ? { ...query, error: undefined } : query;
  return (
    <Panel title="Discussion">
      <Loaded from={loaded}>
        {({ experiment }) => {
          if (!experiment) return <small>This experiment has been deleted.</small>;
          const { notes, author, comments, commentCount } = experiment;
          return (
            <Columns>
              <Notes
                experimentId={experimentId}
                notes={notes}
                mayChange={viewer.mayChange(author.id)}
                onChanged={refresh}
              />
              <div className={styles.stack}>
                <h3>Comments</h3>
                {commentCount > comments.length && (
                  <Row>
                    <button onClick={() => setLimit(ALL_COMMENTS)}>
                      Show {countOf(commentCount - comments.length, 'earlier comment')}
                    </button>
                  </Row>
                )}
                {comments.length === 0 ? (
                  <small>No comments yet.</small>
                ) : (
                  <ol className={styles.comments} aria-label="Comments">
                    {comments.toReversed().map((comment) => (
                      <Comment key={comment.id} comment={comment} onChanged={refresh} />
                    ))}
                  </ol>
                )}
                {viewer.mayWork && <NewComment experimentId={experimentId} onChanged={refresh} />}
              </div>
            </Columns>
          );
        }}
      </Loaded>
    </Panel>
  );
}
