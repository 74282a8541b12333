import { ROOT } from '@lobscope/api/installation';
import { globSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { reportTarget, whole } from '../support/report.js';

const PAGES = join(ROOT, 'apps/web/out');
/** A class name that GraphiQL's code cannot do without. */
const GRAPHIQL_MARK = 'graphiql-container';

/** A current browser skips those for old ones. */
async function scriptsOf(page: string): Promise<Buffer[]> {
  const tags = (await readFile(join(PAGES, page), 'utf8')).matchAll(/<script src="([^"?]+)[^>]*>/g);
  const paths = new Set([...tags].flatMap(([tag, path]) => (/nomodule/i.test(tag) ? [] : path)));
  if (paths.size === 0) throw new Error(`${page} names no script.`);
  return Promise.all([...paths].map((path) => readFile(join(PAGES, path))));
}

/** What each page needs before it can draw anything. */
export async function printScriptBytes(): Promise<void> {
  console.log('\n| Page | Script, kB | With gzip, kB |\n| --- | ---: | ---: |');
  const pages = globSync('**/index.html', { cwd: PAGES }).filter((page) => !/^(graphiql|404|_)/.test(page));
  let withGraphiql = 0;
  for (const page of pages.sort()) {
    const scripts = await scriptsOf(page);
    const kilobytes = (all: Buffer[]): string => whole(all.reduce((sum, { length }) => sum + length, 0) / 1000);
    const path = join('/', dirname(page), '/');
    console.log(`| ${path} | ${kilobytes(scripts)} | ${kilobytes(scripts.map((script) => gzipSync(script)))} |`);
    if (scripts.some((script) => script.includes(GRAPHIQL_MARK))) withGraphiql++;
  }
  console.log();
  reportTarget(`Ordinary pages that load GraphiQL's code: ${withGraphiql}`, 'none', withGraphiql === 0);
}
