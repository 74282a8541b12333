import type { Table } from '@lobscope/ml/comparison/table';
import type { ReactNode } from 'react';
import { Day, Discussion, TitleBlock } from './attribution.js';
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

function sectionsOf(dossier: Dossier, content: StudyContent): Section[] {
  const { report, annotations, curves, split, fingerprints, environments } = dossier;
  const warnings = report.notes.filter(({ isWarning }) => isWarning);
  const remarks = report.notes.flatMap(({ isWarning, text }) => (isWarning ? [] : text));
  const results = report.tables.filter(({ id }) => !DATA_TABLES.includes(id));
  const data = [...report.tables.filter(({ id }) => DATA_TABLES.includes(id)), ...(split ? [split] : [])];
  const mostRows = rowsWithin([...results, ...data], MOST_CELLS);
  const tables = (some: readonly Table[], most = mostRows): ReactNode[] =>
    some.flatMap((table) => (table.rows.length > 0 ? <DataTable key={table.id} table={table} mostRows={most} /> : []));
  const plots = (some: readonly Plot[], leastRows: number): ReactNode => {
    const drawn = some.filter(({ rows }) => rows.length >= leastRows);
    const shared = {
      series: content.series,
      simulated: report.simulated,
      mostRows: Math.floor(MOST_PLOT_ROWS / drawn.length),
    };
    return drawn.length > 0 && drawn.map((plot) => <IntervalPlot key={plot.title} plot={plot} {...shared} />);
  };

  const answer = (
    <>
      {content.sentences.map((sentence) => (
        <p key={sentence} className="summary">
          {sentence}
        </p>
      ))}
      {content.sentences.length === 0 && (
        <p>There is no answer yet, since no runs that can be compared have finished.</p>
      )}
      {plots(content.answer.slice(0, 1), 1)}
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
      {plots(content.answer.slice(1), 1)}
    </>
  );
  const methods = (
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
      {tables([content.variants], MOST_PLOT_ROWS)}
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
  const repeating = (
    <>
      <figure>
        <figcaption>The spec</figcaption>
        <pre>{formatSpec(dossier.spec)}</pre>
        {dossier.trainedOn === undefined && (
          <p className="note">
            Save it as a file, and give that to <code>lobscope run</code>.
          </p>
        )}
      </figure>
      {tables([environments, fingerprints], Infinity)}
    </>
  );
  const training = curves ? (
    curves.length > 0 && <CurveCharts panels={curves} content={content} />
  ) : (
    <p>There are too many trainings to draw here. The dashboard has the curves of each.</p>
  );
  const hasDiscussion = annotations && (annotations.notes !== '' || annotations.comments.length > 0);
  const sections: Section[] = [
    ['answer', 'The answer', answer],
    ['sectors', 'By sector', plots(content.bySector, 2)],
    ['stocks', 'By stock', plots(content.byStock, 2)],
    ['discussion', 'Notes and comments', hasDiscussion && <Discussion annotations={annotations} />],
    ['methods', 'Methods', methods],
    ['data', 'Data', data.length > 0 && tables(data)],
    ['training', 'Training', training],
    ['tables', 'Tables', results.length > 0 && tables(results)],
    ['repeating', 'To repeat it', repeating],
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
  const sections = sectionsOf(dossier, content);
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
