import Link from 'next/link';
import { useRef, useState, type ReactNode } from 'react';
import { routes } from '@/routes';
import { Note } from '@/ui/layout';
import { Panel } from '@/ui/panel';
import { Segmented } from '@/ui/segmented';
import styles from './launch.module.css';
import { curlCall, pythonScript, runCommand, specFile } from './snippets';
import type { Launch } from './studies';

const WAYS = {
  'Spec file': { 'spec.json': specFile, Command: runCommand },
  GraphQL: { 'GraphQL call': curlCall },
  Python: { 'Python script': pythonScript },
};
type Way = keyof typeof WAYS;

/** There is no launch while the form has a fault. */
export function CodePanel({ launch }: { launch: Launch | undefined }): ReactNode {
  const [way, setWay] = useState<Way>('Spec file');
  const choices = Object.keys(WAYS) as Way[];
  return (
    <Panel
      title="The same launch as code"
      controls={
        launch && <Segmented label="Language" choices={choices} titleOf={String} value={way} onChange={setWay} />
      }
    >
      {!launch && <small>It shows here once the form is complete.</small>}
      {launch &&
        Object.entries(WAYS[way]).map(([title, write]) => <Snippet key={title} title={title} code={write(launch)} />)}
      {launch && (
        <Note>
          {way === 'Spec file' ? 'Away from the server’s own machine, first' : 'First'} set <code>LOBSCOPE_URL</code> to{' '}
          <code>{location.origin}</code>, and <code>LOBSCOPE_TOKEN</code> to an API token from{' '}
          <Link href={routes.account}>your account</Link>.
        </Note>
      )}
    </Panel>
  );
}

function Snippet({ title, code }: { title: string; code: string }): ReactNode {
  const shown = useRef<HTMLPreElement>(null);
  const [taken, setTaken] = useState<{ code: string; outcome: string }>();

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(`${code}\n`);
      setTaken({ code, outcome: 'Copied' });
    } catch {
      // Browsers give a page the clipboard only over TLS or on this machine.
      getSelection()?.selectAllChildren(shown.current!);
      setTaken({ code, outcome: 'Selected: copy it with your keyboard' });
    }
  }

  return (
    <div className={styles.snippet}>
      <div>
        <strong>{title}</strong>
        <small role="status">{taken?.code === code && taken.outcome}</small>
        <button type="button" className="quiet" aria-label={`Copy ${title}`} onClick={() => void copy()}>
          Copy
        </button>
      </div>
      <pre ref={shown} tabIndex={0} role="group" aria-label={title}>
        <code>{code}</code>
      </pre>
    </div>
  );
}
