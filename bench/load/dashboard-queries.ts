import { ROOT } from '@lobscope/api/installation';
import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const DEFINITION = /graphql\(\s*`(\s*(?:query|subscription|fragment) (\w+)[^`]*)`/g;

/** Gives an operation's text by its name. It is read from the dashboard's source, so the two cannot drift apart. */
export function readDashboardQueries(): (name: string) => string {
  const definitions = new Map(
    globSync(join(ROOT, 'apps/web/src/**/*.{ts,tsx}'))
      .flatMap((path) => [...readFileSync(path, 'utf8').matchAll(DEFINITION)])
      .map(([, text, name]) => [name, text.replace(/\s+/g, ' ')]),
  );
  return (operation) => {
    const texts = [];
    const names = new Set([operation]);
    for (const name of names) {
      const text = definitions.get(name);
      if (!text) throw new Error(`The dashboard has no operation or fragment named ${name}.`);
      for (const [, fragment] of text.matchAll(/\.\.\.(\w+)/g)) names.add(fragment);
      texts.push(text);
    }
    return texts.join('');
  };
}
