import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { buildProgram } from './program.js';

const withChildren = (command) => [command, ...command.commands.flatMap(withChildren)];
const pathOf = (command) => (command.parent ? `${pathOf(command.parent)} ${command.name()}` : command.name());

function helpOf(command) {
  let help = '';
  command.configureOutput({ writeOut: (text) => (help += text) }).outputHelp();
  return help;
}

/** The command that a line would run, with its words as a shell would split them. */
function parse(line: string) {
  const words = execFileSync('sh', ['-c', `printf '%s\\n' ${line.replace(/ [|>] .*/, '')}`], { encoding: 'utf8' });
  const program = buildProgram();
  let reached;
  for (const command of withChildren(program)) {
    command.exitOverride().configureOutput({ writeOut: () => (reached = command), writeErr: () => {} });
    if (command.commands.length === 0) command.action(() => void (reached = command));
  }
  try {
    program.parse(words.trimEnd().split('\n').slice(1), { from: 'user' });
  } catch (error) {
    if (error.code !== 'commander.helpDisplayed') throw error;
  }
  return pathOf(reached);
}

test.each(withChildren(buildProgram()).map((command) => [pathOf(command), command]))(
  '%s has examples, which parse and fit 80 columns',
  (path, command) => {
    const lines = helpOf(command).split('\nExamples:\n')[1]?.split('\n') ?? [];
    const reached = lines.filter((line) => line.startsWith('  lobscope ')).map(parse);
    expect(reached.filter((each) => `${each} `.startsWith(`${path} `))).not.toEqual([]);
    expect(lines.filter((line) => line.length > 80)).toEqual([]);
  },
);

test.each([
  'lobscope list runs --where f1',
  'lobscope list --status done',
  'lobscope run',
  'lobscope show ID --by seed',
])('%s does not parse', (line) => expect(() => parse(line)).toThrow(/^error: /));

test('the top-level help puts every command in a group', () => {
  const help = helpOf(buildProgram());
  expect(help).toMatch(/\nExperiments:\n {2}run .*\n {2}list .*\nResults:\n {2}export /s);
  expect(help).not.toContain('\nCommands:');
});
