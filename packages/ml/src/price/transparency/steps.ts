/** A run of a step has this as its model, so that no table or file can take two steps for one model. */
export type StepName =
  | 'Best quotes'
  | `${number} levels`
  | 'Anonymous queues'
  | 'Broker groups'
  | 'Full identities'
  | `Identities after ${number} s`;

/** One degree of disclosure. */
export interface Step {
  readonly name: StepName;
  readonly network: 'anonymous-lob' | 'fusion';
  /** All that it sees, in whole sentences. */
  readonly description: string;
  /** Of a step that sees only the book. The others read as deep as the last of those. */
  readonly levels?: number;
  /** What it is shown in place of each broker in the queues. */
  readonly brokers?: 'nothing' | 'group' | 'identity';
  readonly delaySeconds?: number;
}

const USUAL_DEPTHS = [1, 5, 10];

function bookStep(levels: number): Step {
  const seen = levels === 1 ? 'best bid and ask' : `best ${levels} levels on each side`;
  return {
    name: levels === 1 ? 'Best quotes' : `${levels} levels`,
    network: 'anonymous-lob',
    description: `The prices and sizes of the ${seen} at every tick, and what is computed from those alone.`,
    levels,
  };
}

const ANONYMOUS_QUEUES: Step = {
  name: 'Anonymous queues',
  network: 'fusion',
  description:
    'The book, and the slots in which orders join, leave and stand in the front of each queue. All brokers look the same.',
  brokers: 'nothing',
};

export const BROKER_GROUPS: Step = {
  name: 'Broker groups',
  network: 'fusion',
  description: "The anonymous queues, and the group of each order's broker. The brokers of a group look the same.",
  brokers: 'group',
};

const FULL_IDENTITIES: Step = {
  name: 'Full identities',
  network: 'fusion',
  description: "The anonymous queues, and each order's broker.",
  brokers: 'identity',
};

function delayedStep(delaySeconds: number): Step {
  return {
    name: `Identities after ${delaySeconds} s`,
    network: 'fusion',
    description: `The book and the anonymous queues as they are now, and the queues with each order's broker as they were ${delaySeconds} s earlier.`,
    brokers: 'identity',
    delaySeconds,
  };
}

const QUEUE_STEPS = [ANONYMOUS_QUEUES, BROKER_GROUPS, FULL_IDENTITIES];

/** What a stock has to disclose. */
export interface Disclosable {
  readonly levels: number;
  readonly hasQueues: boolean;
}

/** From the least disclosure to the most, and then the delays from the shortest. */
export function stepsOf({ levels, hasQueues }: Disclosable, delaysSeconds: readonly number[] = []): Step[] {
  const depths = [...USUAL_DEPTHS.filter((depth) => depth < levels), levels];
  const delayed = delaysSeconds.toSorted((a, b) => a - b).map(delayedStep);
  return [...depths.map(bookStep), ...(hasQueues ? [...QUEUE_STEPS, ...delayed] : [])];
}

/** In any letter case. Undefined for a model that is no step. */
export function stepNamed(model: string): Step | undefined {
  const amount = Number(/\d[\d.]*/.exec(model)?.[0] ?? 1);
  const candidates = [bookStep(amount), ...QUEUE_STEPS, delayedStep(amount)];
  return candidates.find(({ name }) => name.toLowerCase() === model.toLowerCase());
}

/** The steps among some models, in the order of `stepsOf`. */
export function orderSteps(models: readonly string[]): StepName[] {
  const placeOf = (step: Step): number =>
    step.levels ?? 1000 + QUEUE_STEPS.indexOf(step.delaySeconds ? FULL_IDENTITIES : step) + (step.delaySeconds ?? 0);
  return models
    .flatMap((model) => stepNamed(model) ?? [])
    .sort((a, b) => placeOf(a) - placeOf(b))
    .map(({ name }) => name);
}

/** The step that one adds to. Delayed identities show nothing of the present groups, so they add to anonymous queues. */
export function referenceOf(model: string, ordered: readonly string[]): string | undefined {
  return stepNamed(model)?.delaySeconds ? ANONYMOUS_QUEUES.name : ordered[ordered.indexOf(model) - 1];
}

/** Each step over its reference, with full identities over anonymous queues before the delays, as a delay of nothing. */
export function stepPairs(models: readonly string[]): { model: string; reference: string }[] {
  const ordered: string[] = orderSteps(models);
  return ordered.flatMap((model) => {
    const references = new Set([referenceOf(model, ordered), model === FULL_IDENTITIES.name && ANONYMOUS_QUEUES.name]);
    return ordered
      .filter((reference) => references.has(reference))
      .reverse()
      .map((reference) => ({ model, reference }));
  });
}
