import { PanelHeader, PlayIcon, useGraphiQL, useGraphiQLActions, type GraphiQLPlugin } from '@graphiql/react';
import { useState, type ReactNode } from 'react';
import { variablesFor } from './example-variables';
import { EXAMPLES, type Example } from './examples';
import { transport } from './transport';

async function ask(query: string): Promise<unknown> {
  const answer = await transport.send({ query });
  const { data, errors } = (answer as { body: { data?: unknown; errors?: { message: string }[] } }).body;
  if (errors) throw new Error(errors[0].message);
  return data;
}

function ExamplesPanel(): ReactNode {
  const actions = useGraphiQLActions();
  const queryEditor = useGraphiQL((state) => state.queryEditor);
  const variableEditor = useGraphiQL((state) => state.variableEditor);
  const [failure, setFailure] = useState<{ example: Example; message: string }>();

  async function open(example: Example): Promise<void> {
    const variables = await variablesFor(example, ask);
    setFailure(undefined);
    actions.addTab();
    queryEditor?.setValue(example.query);
    variableEditor?.setValue(variables ? JSON.stringify(variables, null, 2) : '');
  }

  return (
    <section className="examples" aria-label="Examples">
      <PanelHeader title="Examples" subtitle="Each opens in a new tab, with variables from your data." />
      <ul>
        {EXAMPLES.map((example) => (
          <li key={example.title}>
            <button
              disabled={!queryEditor || !variableEditor}
              onClick={() => void open(example).catch(({ message }: Error) => setFailure({ example, message }))}
            >
              <strong>{example.title}</strong> <span>{example.purpose}</span>
            </button>
            {failure?.example === example && <p role="alert">{failure.message}</p>}
          </li>
        ))}
      </ul>
    </section>
  );
}

export const EXAMPLES_PLUGIN: GraphiQLPlugin = { title: 'Examples', icon: PlayIcon, content: ExamplesPanel };
