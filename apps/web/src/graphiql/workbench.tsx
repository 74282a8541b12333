import { DEFAULT_PLUGINS, GraphiQL } from 'graphiql';
import type { ReactNode } from 'react';
import { THEME_KEY } from '@/session/storage-keys';
import { useStoredValue } from '@/session/stored-value';
import { EXAMPLES } from './examples';
import { EXAMPLES_PLUGIN } from './examples-panel';
import { transport } from './transport';

const PLUGINS = [EXAMPLES_PLUGIN, ...DEFAULT_PLUGINS];
const HAS_ROOM_FOR_PANEL = matchMedia('(min-width: 60rem)').matches;

export function Workbench(): ReactNode {
  const theme = useStoredValue(THEME_KEY);
  return (
    <GraphiQL
      transport={transport}
      plugins={PLUGINS}
      visiblePlugin={HAS_ROOM_FOR_PANEL ? EXAMPLES_PLUGIN : undefined}
      defaultQuery={EXAMPLES[0].query}
      forcedTheme={theme === 'light' || theme === 'dark' ? theme : 'system'}
      schemaDescription
      isHeadersEditorEnabled={false}
      defaultEditorToolsVisibility="variables"
      brand={
        <a className="home" href="/">
          ← lobscope
        </a>
      }
    />
  );
}
