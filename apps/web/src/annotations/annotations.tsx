import type { ReactNode } from 'react';

/** Tags, with the controls that rename, tag and clone. For people, not guests. */
export function ExperimentLabels(_props: { experimentId: string; onRenamed: () => void }): ReactNode {
  return null;
}

/** Notes and comments. For people, not guests. */
export function DiscussionPanel(_props: { experimentId: string }): ReactNode {
  return null;
}
