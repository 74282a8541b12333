import { buildSchema, findBreakingChanges, type GraphQLSchema } from 'graphql';

/**
 * The changes since the baseline that would break a program, and that the changelog's first section has no step for.
 * A step is a list item with the change's words in backticks, and then what to do.
 */
export function findUnexplainedBreaks(baseline: string, schema: GraphQLSchema, changelog: string): string[] {
  const [, comingRelease = ''] = changelog.split(/^## /m);
  const explained = new Set([...comingRelease.matchAll(/^- `(.+?)` +\w.*$/gm)].map(([, change]) => change));
  return findBreakingChanges(buildSchema(baseline), schema)
    .map(({ description }) => description)
    .filter((change) => !explained.has(change));
}

export function askForSteps(breaks: readonly string[]): string {
  const lines = breaks.map((change) => `- \`${change}\` <what a program should do instead>`);
  return [
    'These changes break programs that use the released schema. Undo them, or give each its upgrade step in the first section of CHANGELOG.md:',
    ...lines,
  ].join('\n');
}
