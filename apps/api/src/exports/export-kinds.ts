/** What can be exported, each with the query parameter that names its subject. */
export const EXPORT_SUBJECTS = {
  tables: 'experiment',
  samples: 'experiment',
  predictions: 'run',
  trades: 'run',
  weights: 'run',
  brokers: 'attribution',
  books: 'stock',
  queues: 'stock',
  events: 'stock',
  alerts: 'scan',
  leads: 'alert',
  recurring: 'scan',
  orders: 'alert',
} as const;

export type ExportKind = keyof typeof EXPORT_SUBJECTS;

export const EXPORT_KINDS = Object.keys(EXPORT_SUBJECTS) as ExportKind[];

export const FILE_TYPES = {
  csv: { ending: 'csv', mediaType: 'text/csv; charset=utf-8' },
  parquet: { ending: 'parquet', mediaType: 'application/vnd.apache.parquet' },
  markdown: { ending: 'md', mediaType: 'text/markdown; charset=utf-8' },
  latex: { ending: 'tex', mediaType: 'text/x-tex; charset=utf-8' },
  html: { ending: 'html', mediaType: 'text/html; charset=utf-8' },
  safetensors: { ending: 'safetensors', mediaType: 'application/octet-stream' },
} as const;

type ExportFormat = keyof typeof FILE_TYPES;

export interface ExportedFile {
  /** May hold any text, and has no ending. */
  readonly name: string;
  readonly format: ExportFormat;
  readonly simulated: boolean;
  /** Made no faster than they are taken. Some may be empty. */
  readonly chunks: AsyncIterable<Uint8Array>;
}
