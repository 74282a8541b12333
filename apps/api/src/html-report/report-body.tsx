import type { Table } from '@lobscope/ml/comparison/table';
import type { ReactNode } from 'react';
import { Day, Discussion, TitleBlock } from './authorship.js';
import { CurveCharts } from './curve-charts.js';
import { DataTable, rowsWithin } from './data-table.js';
import type { Dossier } from './dossier.js';
import { IntervalPlot } from './interval-plot.js';
import { describePrice } from './price-content.js';
import { describeSpoofing } from './spoofing-content.js';
import type { DescribeStudy, Plot, StudyContent } from './study-content.js';

const STUDIES: Record<string, DescribeStudy> = { price: describePrice, spoofing: describeSpoofing };

/** These keep a report of thousands of runs small enough to mail. */
const MOST_PLOT_ROWS = 240;
const MOST_CELLS = 30_000;

/** Those of the report's tables that are about the data, and not about results. */
const DATA_TABLES = ['stocks', 'published-stocks', 'data'];

/** A section with nothing to show is left out. */
type Section = readonly [id: string, title: string, body: ReactNode];

interface SectionProps {
  readonly dossier: Dossier;
  readonly content: StudyContent;
}

function drawTables(tables: readonly Table[], mostRows: number): ReactNode[] {
  return tables.flatMap((table) =>
    table.rows.length > 0 ? <DataTable key={table.id} {...{ table, mostRows }} /> : [],
  );
}

/** Those that have `leastRows`, or nothing. */
function drawPlots({ dossier, content }: SectionProps, plots: readonly Plot[], leastRows: number): ReactNode {
  const drawn = plots.filter(({ rows }) => rows.length >= leastRows);
  const shared = {
    series: content.series,
    simulated: dossier.report.simulated,
    mostRows: Math.floor(MOST_PLOT_ROWS / drawn.length),
  };
  return drawn.length > 0 && drawn.map((plot) => <IntervalPlot key={plot.title} plot={plot} {...shared} />);
}

function Answer(props: SectionProps): ReactNode {
  const { dossier, content } = props;
  const warnings = dossier.report.notes.filter(({ isWarning }) => isWarning);
  return (
    <>
      {content.sentences.map((sentence) => (
        <p key={sentence} className="summary">
          {sentence}
        </p>
      ))}
      {content.sentences.length === 0 && (
        <p>There is no answer yet, since no runs that can be compared have finished.</p>
      )}
      {drawPlots(props, content.answer.slice(0, 1), 1)}
      {warnings.length > 0 && (
        <div className="warnings">
          <h3>Warnings</h3>
          <ul>
            {warnings.map(({ title, text }) => (
              <li key={text}>
                {title && !text.startsWith(title) && <strong>{title}. </strong>}
                {text}
              </li>
            ))}
          </ul>
        </div>
      )}
      {drawPlots(props, content.answer.slice(1), 1)}
    </>
  );
}

function Methods({ dossier: { report }, content }: SectionProps): ReactNode {
  const remarks = report.notes.flatMap(({ isWarning, text }) => (isWarning ? [] : text));
  return (
    <>
      <p>The study follows {content.paper}, called the paper here.</p>
      {content.methods.map(([title, text]) => (
        <p key={title}>
          <strong>{title}.</strong> {text}
        </p>
      ))}
      {remarks.length > 0 && (
        <p>
          <strong>Reading the figures.</strong> {remarks.join(' ')}
        </p>
      )}
      {drawTables([content.variants], MOST_PLOT_ROWS)}
      {report.departures.length > 0 && (
        <>
          <h3>Departures from the paper</h3>
          <ul>
            {report.departures.map((text) => (
              <li key={text}>{text}</li>
            ))}
          </ul>
        </>
      )}
    </>
  );
}

function Repeating({ dossier: { spec, trainedOn, environments, fingerprints } }: SectionProps): ReactNode {
  return (
    <>
      <figure>
        <figcaption>The spec</figcaption>
        <pre>{formatSpec(spec)}</pre>
        {trainedOn === undefined && (
          <p className="note">
            Save it as a file, and give that to <code>lobscope run</code>.
          </p>
        )}
      </figure>
      {drawTables([environments, fingerprints], Infinity)}
    </>
  );
}

function sectionsOf(props: SectionProps): Section[] {
  const { dossier, content } = props;
  const { report, annotations, curves, split } = dossier;
  const results = report.tables.filter(({ id }) => !DATA_TABLES.includes(id));
  const data = [...report.tables.filter(({ id }) => DATA_TABLES.includes(id)), ...(split ? [split] : [])];
  const mostRows = rowsWithin([...results, ...data], MOST_CELLS);
  const training = curves ? (
    curves.length > 0 && <CurveCharts panels={curves} content={content} />
  ) : (
    <p>There are too many trainings to draw here. The dashboard has the curves of each.</p>
  );
  const hasDiscussion = annotations && (annotations.notes !== '' || annotations.comments.length > 0);
  const sections: Section[] = [
    ['answer', 'The answer', <Answer {...props} />],
    ['sectors', 'By sector', drawPlots(props, content.bySector, 2)],
    ['stocks', 'By stock', drawPlots(props, content.byStock, 2)],
    ['discussion', 'Notes and comments', hasDiscussion && <Discussion annotations={annotations} />],
    ['methods', 'Methods', <Methods {...props} />],
    ['data', 'Data', data.length > 0 && drawTables(data, mostRows)],
    ['training', 'Training', training],
    ['tables', 'Tables', results.length > 0 && drawTables(results, mostRows)],
    ['repeating', 'To repeat it', <Repeating {...props} />],
  ];
  return sections.filter(([, , body]) => Boolean(body));
}

/** JSON with a setting on each line, in place of the database's order. */
function formatSpec(spec: unknown): string {
  const { study, stocks, ...rest } = spec as Record<string, unknown>;
  const settings = [
    ...Object.entries({ study, stocks }),
    ...Object.entries(rest).sort(([a], [b]) => a.localeCompare(b)),
  ];
  const show = (value: unknown): string =>
    Array.isArray(value) ? `[${value.map(show).join(', ')}]` : JSON.stringify(value);
  return `{\n${settings.map(([name, value]) => `  ${show(name)}: ${show(value)}`).join(',\n')}\n}`;
}

export function ReportBody({ dossier }: { dossier: Dossier }): ReactNode {
  const content = STUDIES[dossier.study](dossier);
  const sections = sectionsOf({ dossier, content });
  return (
    <>
      <header>
        <TitleBlock dossier={dossier} studyTitle={content.title} />
        <nav aria-label="Contents">
          {sections.map(([id, title]) => (
            <a key={id} href={`#${id}`}>
              {title}
            </a>
          ))}
        </nav>
      </header>
      <main>
        {sections.map(([id, title, body]) => (
          <section key={id} id={id}>
            <h2>{title}</h2>
            {body}
          </section>
        ))}
      </main>
      <footer>
        Experiment {dossier.id}, exported by lobscope {dossier.version} on <Day time={dossier.exportedAt} />.
      </footer>
    </>
  );
}
