import type { Launch } from './studies';

const VARIABLE_TYPES = {
  spec: 'ExperimentSpec!',
  name: 'String',
  tags: '[String!]',
  notes: 'String',
  backend: 'String',
};
const LONGEST_LINE = 88;

interface Notation {
  readonly indent: string;
  /** JSON's strings and numbers are Python's too. */
  readonly booleans: readonly [no: string, yes: string];
}

const JSON_NOTATION: Notation = { indent: '  ', booleans: ['false', 'true'] };
const PYTHON_NOTATION: Notation = { indent: '    ', booleans: ['False', 'True'] };

/** An object has a line for each value, and a list has one in all if that is short. */
function literal(value: unknown, notation: Notation, margin = ''): string {
  if (typeof value === 'boolean') return notation.booleans[Number(value)];
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const inner = margin + notation.indent;
  const block = (lines: string[]): string => `\n${lines.map((line) => inner + line).join(',\n')}\n${margin}`;
  if (Array.isArray(value)) {
    const items = value.map((item) => literal(item, notation, inner));
    return `[${items.join(', ').length <= LONGEST_LINE ? items.join(', ') : block(items)}]`;
  }
  const given = Object.entries(value).filter(([, item]) => item !== undefined);
  return `{${block(given.map(([name, item]) => `${JSON.stringify(name)}: ${literal(item, notation, inner)}`))}}`;
}

/** Inside single quotes a POSIX shell changes nothing. */
const shellWord = (text: string): string => (/^[\w.-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`);

function mutationFor(launch: Launch): string {
  const given = Object.entries(VARIABLE_TYPES).filter(([name]) => launch[name as keyof Launch] !== undefined);
  const variables = given.map(([name, type]) => `$${name}: ${type}`).join(', ');
  return `mutation (${variables}) { launchExperiment(${given.map(([name]) => `${name}: $${name}`).join(', ')}) { id } }`;
}

export const specFile = ({ spec }: Launch): string => literal(spec, JSON_NOTATION);

export function runCommand({ name, tags, notes, backend }: Launch): string {
  const options = [['name', name], ...(tags ?? []).map((tag) => ['tag', tag]), ['notes', notes], ['backend', backend]];
  // With `=`, a value that starts with a dash is not taken for an option.
  return [
    'lobscope run spec.json',
    ...options.flatMap(([option, text]) => (text ? `--${option}=${shellWord(text)}` : [])),
  ].join(' ');
}

/** No line of JSON can be the word that ends it. */
export function curlCall(launch: Launch): string {
  return `curl -sS "\${LOBSCOPE_URL%/}/graphql" \\
  -H "Authorization: Bearer $LOBSCOPE_TOKEN" \\
  -H "Content-Type: application/json" --data-binary @- <<'END'
${literal({ query: mutationFor(launch), variables: launch }, JSON_NOTATION)}
END`;
}

export function pythonScript(launch: Launch): string {
  return `import json, os, urllib.request

query = ${JSON.stringify(mutationFor(launch))}
variables = ${literal(launch, PYTHON_NOTATION)}
request = urllib.request.Request(
    os.environ["LOBSCOPE_URL"].rstrip("/") + "/graphql",
    json.dumps({"query": query, "variables": variables}).encode(),
    {"Authorization": "Bearer " + os.environ["LOBSCOPE_TOKEN"], "Content-Type": "application/json"},
)
answer = json.load(urllib.request.urlopen(request))
if "errors" in answer:
    raise RuntimeError(answer["errors"][0]["message"])

print(answer["data"]["launchExperiment"]["id"])`;
}
