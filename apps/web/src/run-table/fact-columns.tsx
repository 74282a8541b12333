import Link from 'next/link';
import { MethodName, type Method } from '@/detection/method-name';
import { ModelName } from '@/models/model-name';
import { routes } from '@/routes';
import { StatusBadge } from '@/ui/badge';
import { capitalised, formatMoment, formatSeconds } from '@/ui/format';
import { Row } from '@/ui/layout';
import { Progress } from '@/ui/progress';
import type { Column } from '@/ui/table';
import type { RunRow } from './run-queries';
import styles from './run-table.module.css';

export interface FactColumn extends Column<RunRow> {
  /** In the address, and for `orderBy`. */
  readonly name: string;
  readonly descendsFirst?: boolean;
  readonly isUnsortable?: boolean;
  /** It is the same for all of an experiment's runs, so their own table leaves it out. */
  readonly isOfExperiment?: boolean;
}

export const MODEL_COLUMN: FactColumn = {
  name: 'model',
  title: 'Model',
  kind: 'wraps',
  cell: (run) => (run.model === null ? <MethodName method={run as Method} /> : <ModelName model={run.model} />),
  exported: ({ model, encoder, mode, variant, detector }) =>
    model === null ? { model, encoder, mode, variant, detector } : { model },
};

export const FACT_COLUMNS: readonly FactColumn[] = [
  { name: 'sector', title: 'Sector', cell: ({ sector }) => sector, exported: ({ sector }) => ({ sector }) },
  {
    name: 'experiment',
    title: 'Experiment',
    kind: 'wraps',
    isOfExperiment: true,
    cell: ({ experiment: { id, name } }) => (
      <Link prefetch={false} href={routes.experiment(id)}>
        {name}
      </Link>
    ),
    // The first column exports it.
    exported: false,
  },
  {
    name: 'study',
    title: 'Study',
    isOfExperiment: true,
    cell: ({ study }) => capitalised(study),
    exported: ({ study }) => ({ study }),
  },
  {
    name: 'tags',
    title: 'Tags',
    kind: 'wraps',
    isOfExperiment: true,
    isUnsortable: true,
    cell: ({ experiment }) => experiment.tags?.join(', '),
    exported: ({ experiment }) => ({ tags: experiment.tags?.join(', ') }),
  },
  {
    name: 'author',
    title: 'Author',
    isOfExperiment: true,
    cell: ({ experiment }) => experiment.author?.name,
    exported: ({ experiment }) => ({ author: experiment.author?.name }),
  },
  {
    name: 'launchedAt',
    title: 'Launched',
    isOfExperiment: true,
    descendsFirst: true,
    cell: ({ experiment }) => formatMoment(experiment.createdAt),
    exported: ({ experiment }) => ({ launchedAt: experiment.createdAt }),
  },
  {
    name: 'finishedAt',
    title: 'Ended',
    descendsFirst: true,
    cell: ({ finishedAt }) => finishedAt && formatMoment(finishedAt),
    exported: ({ finishedAt }) => ({ finishedAt }),
  },
  {
    name: 'trainSeconds',
    title: 'Training time',
    kind: 'number',
    cell: ({ trainSeconds }) => trainSeconds !== null && formatSeconds(trainSeconds),
    exported: ({ trainSeconds }) => ({ trainSeconds }),
  },
  {
    name: 'status',
    title: 'Status',
    cell: ({ status, progress, error }) => (
      <>
        <Row>
          <StatusBadge status={status} />
          {status === 'running' && <Progress label="Training" share={progress} />}
        </Row>
        {error && <small className={styles.error}>{error}</small>}
      </>
    ),
    exported: ({ status }) => ({ status }),
  },
];
