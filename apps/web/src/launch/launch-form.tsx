import { useState, type ReactNode } from 'react';
import type { Stock } from '@/stocks/stock-fields';
import { listSome } from '@/ui/format';
import { Form } from '@/ui/layout';
import { Notice } from '@/ui/notice';
import { PageHeader } from '@/ui/page-header';
import { Segmented } from '@/ui/segmented';
import { AboutPanel } from './about-panel';
import { changedSettings } from './changes';
import { CodePanel } from './code-panel';
import { draftOfSpec, emptyDraft, readDraft } from './draft';
import { fieldSettings, openSettings } from './entries';
import { LaunchBar } from './launch-bar';
import styles from './launch.module.css';
import { CloneNotice, draftOfOriginal, type Original } from './original';
import { PreviewPanel } from './preview-panel';
import { QuestionsPanel } from './questions-panel';
import { sortRefusal } from './refusals';
import { NOTHING_SELECTED, selectionSpec, without } from './selection';
import { SettingsPanel } from './settings-panel';
import { StockPicker } from './stock-picker';
import type { Study } from './studies';
import { useDraft } from './use-draft';
import { useLaunch } from './use-launch';
import { usePreview } from './use-preview';

const OTHER_FIELDS = ['Backend', 'Name', 'Tags', 'Notes'].map((title) => ({ name: title.toLowerCase(), title }));

export interface FormProps {
  studies: readonly Study[];
  stocks: readonly Stock[];
  backends: readonly string[];
  original?: Original;
}

export function LaunchForm({ backends, original, ...catalogue }: FormProps): ReactNode {
  const { studies, stocks } = catalogue;
  const [start] = useState(() => (original ? draftOfOriginal(original, catalogue) : emptyDraft(catalogue)));
  const { draft, change, flush } = useDraft(start, catalogue);
  const { study, selection } = draft;
  // The stocks that one question picked must not confine the next.
  const [last, setLast] = useState(draft.question ? { picked: selection, among: NOTHING_SELECTED } : undefined);
  const among = selection === last?.picked ? last.among : selection;

  const ticked = new Set(selection.symbols);
  const chosen = stocks.filter(({ symbol }) => ticked.has(symbol));
  const symbols = chosen.map(({ symbol }) => symbol);
  const missing = without(selection.symbols, symbols);
  const changes = original ? changedSettings(draft, start) : [];

  const { launch, errors: typos } = readDraft(draft, stocks);
  const hasSpec = chosen.length > 0 && !study.settings.some(({ name }) => typos[name]);
  const live = usePreview(hasSpec ? launch.spec : undefined);
  const { send, isSent, isInDoubt, refusal } = useLaunch(launch);

  // A refusal that names a hidden setting must show in the bar.
  const fields = [...openSettings(fieldSettings(study), draft.entries), ...OTHER_FIELDS];
  const refused = sortRefusal(
    refusal ?? (live.stale ? undefined : live.refusal),
    fields.map(({ name }) => name),
  );
  const errors = Object.fromEntries(fields.map(({ name }) => [name, typos[name] ?? refused.errors[name]]));
  const faulty = fields.flatMap(({ name, title }) => (errors[name] ? title : []));
  const toCorrect = faulty.length > 0 ? `Correct first: ${faulty.join(', ')}.` : undefined;
  const obstacle = toCorrect ?? (chosen.length === 0 ? 'Choose a question, or at least one stock.' : undefined);

  function ask(question: string, spec: Record<string, unknown>): void {
    const filled = draftOfSpec(spec, catalogue);
    setLast({ picked: filled.selection, among });
    change({ ...filled, question });
  }

  function submit(): void {
    flush();
    void send();
  }

  const studyChoice = (
    <Segmented
      label="Study"
      choices={studies.map(({ name }) => name)}
      titleOf={(name) => studies.find((each) => each.name === name)?.title ?? name}
      value={study.name}
      onChange={(name) => change({ study: studies.find((each) => each.name === name), entries: {}, question: '' })}
    />
  );
  return (
    <div className={styles.page} onBlur={flush}>
      <PageHeader
        title={original ? 'Clone an experiment' : 'Launch an experiment'}
        summary={study.description}
        actions={!original && studyChoice}
      />
      <Form onSubmit={submit}>
        {original ? (
          <CloneNotice original={original} chosen={symbols} changes={changes} />
        ) : (
          <QuestionsPanel among={selectionSpec(among, stocks)} asked={draft.question} onAsk={ask} />
        )}
        <StockPicker
          stocks={stocks}
          selection={selection}
          onChange={(picked) => change({ selection: picked, question: '' })}
        >
          {missing.length > 0 && (
            <Notice tone="warning">Left out, since no books are stored for them: {listSome(missing)}.</Notice>
          )}
        </StockPicker>
        <SettingsPanel {...{ draft, chosen, backends, errors, changes }} onChange={change} />
        <AboutPanel draft={draft} errors={errors} onChange={change} />
        <PreviewPanel {...live} simulated={chosen.some(({ simulated }) => simulated)} />
        <CodePanel launch={obstacle ? undefined : launch} />
        <LaunchBar
          {...{ obstacle, isSent, isInDoubt }}
          preview={live.stale ? undefined : live.preview}
          refusal={refused.rest}
        />
      </Form>
    </div>
  );
}
