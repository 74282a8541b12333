import { randomUUID } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { CommandError } from '../command-error.js';
import { connect } from '../connect.js';
import { interruptibly } from '../interrupt.js';
import { persistently } from '../persist.js';
import { followLaunch, type Launch, type WaitOptions } from './launch.js';
import { printPreview } from './run-preview.js';

const LAUNCH = `mutation (
  $spec: ExperimentSpec!, $name: String, $tags: [String!], $notes: String, $backend: String, $key: String
) {
  launched: launchExperiment(
    spec: $spec, name: $name, tags: $tags, notes: $notes, backend: $backend, idempotencyKey: $key
  ) { id status }
}`;

interface RunOptions extends WaitOptions {
  readonly name?: string;
  readonly tag?: string[];
  readonly notes?: string;
  readonly backend?: string;
  readonly idempotencyKey?: string;
  readonly dryRun?: boolean;
}

async function readSpec(path: string): Promise<unknown> {
  try {
    return JSON.parse(new TextDecoder().decode(await readFile(path)));
  } catch (error) {
    const problem = error instanceof SyntaxError ? 'is not JSON in UTF-8' : 'cannot be read';
    throw new CommandError(`The spec ${path} ${problem}: ${(error as Error).message}`);
  }
}

export async function runCommand(specPath: string, options: RunOptions): Promise<void> {
  // With a key, a launch whose answer is lost can be sent again.
  const { name, tag: tags, notes, backend, idempotencyKey: key = randomUUID() } = options;
  const spec = await readSpec(specPath);
  await using client = await connect();
  if (options.dryRun)
    return await interruptibly(printPreview(client, spec, options.json), () => 'Nothing was launched.');
  const launching = persistently(
    client,
    () => client.request<Launch>(LAUNCH, { spec, name, tags, notes, backend, key }),
    '`lobscope list` will show whether the launch was made.',
  );
  await followLaunch(client, 'experiment', launching, options);
}
