import type { ReactNode } from 'react';
import { graphql } from '@/api/graphql';
import { useData } from '@/api/use-data';
import { Loaded } from '@/ui/loaded';
import { Panel } from '@/ui/panel';
import styles from './launch.module.css';

const QuestionsQuery = graphql(`
  query Questions($stocks: [String!], $sectors: [String!]) {
    questions(stocks: $stocks, sectors: $sectors) {
      name
      title
      description
      fit
      spec
    }
  }
`);

interface Props {
  /** What the user has ticked. With nothing, each question picks for itself. */
  among: { stocks?: string[]; sectors?: string[] };
  asked: string;
  onAsk: (name: string, spec: Record<string, unknown>) => void;
}

export function QuestionsPanel({ among, asked, onAsk }: Props): ReactNode {
  const query = useData(QuestionsQuery, among);
  return (
    <Panel
      title="Start from a question"
      controls={<small>It fills in the form below, for the stocks that you tick or else for a few that suit it.</small>}
    >
      <Loaded from={query}>
        {({ questions }) => (
          <div className={styles.questions}>
            {questions.map(({ name, title, description, fit, spec }) => (
              <button
                key={name}
                type="button"
                data-unfit={spec ? undefined : ''}
                aria-pressed={name === asked}
                // While it is fetching, the spec is for the stocks that were ticked before.
                aria-disabled={!spec || query.fetching}
                onClick={() => spec && !query.fetching && onAsk(name, spec)}
              >
                <strong>{title}</strong> <span>{description}</span> <small>{fit}</small>
              </button>
            ))}
          </div>
        )}
      </Loaded>
    </Panel>
  );
}
