import { EVENTS_PER_TICK, isFi2010Stock, SHIPPED_HORIZONS } from '@lobscope/market/formats/fi-2010/benchmark';
import type { z } from 'zod';
import { DEFAULT_MIN_STEPS, MAX_BATCH_TICKS, PRESET_DEFAULTS, REGIME_SCHEDULES } from './defaults.js';
import { priceModelEntry, type PriceModelName } from './models/registry.js';
import { specFields, type InputKind, type LabelKind, type Regime } from './spec-fields.js';
import { PARTS, type Part } from '../study/parts.js';

export { INPUTS, LABELS, REGIMES, type InputKind, type LabelKind, type Regime } from './spec-fields.js';

/** A sample has this many ticks up to and including it. */
export const WINDOW_TICKS = 100;

export type PriceSpec = z.output<typeof specFields>;

/** Both ends are included. */
export type DateRanges = Record<Part, { from: string; to: string }>;

function dateRanges(spec: PriceSpec): DateRanges | null {
  const ranges = PARTS.map((part) => [part, { from: spec[`${part}From`], to: spec[`${part}To`] }] as const);
  return ranges.every(([, { from, to }]) => from && to) ? (Object.fromEntries(ranges) as DateRanges) : null;
}

/** All that decides one run on a stock, with no default left to apply. */
export type PriceRunSettings = {
  readonly model: PriceModelName;
  /** In ticks, or in events for shipped labels. */
  readonly horizon: number;
  readonly seed: number;
  readonly preset: 'paper' | null;
  readonly label: LabelKind;
  readonly inputs: InputKind;
  readonly regime: Regime;
  readonly levels: number;
  /** Some model of the experiment reads queues, so all of them use only the samples that have both. */
  readonly needsQueues: boolean;
  readonly queueLagMs: number;
  readonly queueMoves: boolean;
  /** On each side. */
  readonly brokerSlots: number;
  readonly embeddingWidth: number;
  /** Of the step that sees broker groups, as the grouping stood at the launch. Neither is for guests. */
  readonly brokerGrouping?: string;
  readonly brokerGroups?: readonly (readonly number[])[];
  readonly epochs: number;
  /** Whole epochs are added until a trial's schedule has this many steps. */
  readonly minSteps: number;
  readonly maxSeconds: number | null;
  readonly learningRates: number[];
  readonly batchSizes: number[];
  /** Labelled ticks in a full stretch. A window is a stretch of 1. */
  readonly stretchLength: number;
  readonly stepTicks: number;
  readonly patience: number;
  readonly mirror: boolean;
  /** Runs that were stored without it had no outlook. */
  readonly learnOutlook?: boolean;
  readonly tuneOffset: boolean;
  readonly dates: DateRanges | null;
};

function modelSettings(spec: PriceSpec, model: PriceModelName): Omit<PriceRunSettings, 'horizon' | 'seed'> {
  const { label, levels, queueLagMs, queueMoves, embeddingWidth } = spec;
  const preset = spec.preset ?? 'default';
  const regime = spec.regime ?? PRESET_DEFAULTS.regime[preset];
  const { paperEpochs, schedules } = priceModelEntry(model);
  const schedule = { ...REGIME_SCHEDULES[regime], ...schedules?.[regime] };
  const fixedEpochs = spec.epochs ?? (preset === 'paper' ? paperEpochs : undefined);
  return {
    model,
    label,
    regime,
    levels,
    queueLagMs,
    queueMoves,
    embeddingWidth,
    preset: spec.preset ?? null,
    inputs: spec.inputs ?? PRESET_DEFAULTS.inputs[preset],
    needsQueues: spec.models.some((each) => priceModelEntry(each).reads.includes('queues')),
    brokerSlots: spec.brokerSlots ?? PRESET_DEFAULTS.brokerSlots[preset],
    epochs: fixedEpochs ?? schedule.epochs,
    minSteps: fixedEpochs === undefined ? DEFAULT_MIN_STEPS : 0,
    maxSeconds: spec.maxSeconds ?? null,
    learningRates: spec.learningRates ?? [schedule.learningRate],
    batchSizes: spec.batchSizes ?? [schedule.batchSize],
    stretchLength: regime === 'window' ? 1 : spec.stretchLength,
    stepTicks: regime === 'window' ? WINDOW_TICKS : Math.min(spec.stepTicks, spec.stretchLength),
    patience: spec.patience ?? PRESET_DEFAULTS.patience[preset],
    mirror: spec.mirror ?? PRESET_DEFAULTS.mirror[preset],
    learnOutlook: spec.learnOutlook ?? PRESET_DEFAULTS.learnOutlook[preset],
    tuneOffset: spec.tuneOffset ?? PRESET_DEFAULTS.tuneOffset[preset],
    dates: dateRanges(spec),
  };
}

/** The runs that each of the spec's stocks gets. */
export function priceRunSettings(spec: PriceSpec): PriceRunSettings[] {
  return spec.models.flatMap((model) => {
    const shared = modelSettings(spec, model);
    return spec.horizons.flatMap((horizon) => spec.seeds.map((seed) => ({ ...shared, horizon, seed })));
  });
}

export function noShippedLabels(symbols: readonly string[]): string {
  return `Only FI-2010's files ship labels, so there are none for ${symbols.join(', ')}. Choose the smoothed or forward label.`;
}

/** The one definition of a price spec: validation, the GraphQL input and the launch form all come from it. */
export const priceSpecSchema = specFields.superRefine((spec, context) => {
  const refuse = (field: string, message: string): void => context.addIssue({ code: 'custom', path: [field], message });

  if (!spec.stocks && !spec.sectors) refuse('stocks', 'Give stocks, sectors or both.');

  if (spec.label === 'shipped') {
    const unlabelled = spec.stocks?.filter((symbol) => !isFi2010Stock(symbol)) ?? [];
    if (unlabelled.length > 0) refuse('label', noShippedLabels(unlabelled));
    const others = spec.horizons.filter((horizon) => !SHIPPED_HORIZONS.includes(horizon));
    if (others.length > 0) {
      refuse(
        'horizons',
        `FI-2010 ships no labels for ${others.join(', ')}. Choose from ${SHIPPED_HORIZONS.join(', ')}: these count ` +
          `events, and are ${SHIPPED_HORIZONS.map((events) => events / EVENTS_PER_TICK).join(', ')} of its samples.`,
      );
    }
  }

  if (spec.transparency && String(spec.models) !== String(specFields.shape.models.parse(undefined))) {
    refuse('models', 'A transparency curve has a model of its own for each step. Leave the models out.');
  }
  for (const field of ['identityDelays', 'brokerGrouping'] as const) {
    if (spec[field] && !spec.transparency) refuse(field, 'This is for a transparency curve. Set "transparency": true.');
  }

  for (const model of spec.transparency ? (['anonymous-lob', 'fusion'] as const) : spec.models) {
    const { batchSizes, stepTicks } = modelSettings(spec, model);
    const { title, maxBatchTicks = MAX_BATCH_TICKS } = priceModelEntry(model);
    const most = Math.floor(maxBatchTicks / stepTicks);
    if (batchSizes.some((size) => size > most)) {
      refuse('batchSizes', `With ${stepTicks} ticks in a step, ${title}'s batch size can be at most ${most}.`);
    }
  }

  const ranges = dateRanges(spec);
  if (!ranges) {
    const missing = PARTS.flatMap((part) => [`${part}From`, `${part}To`] as const).filter((field) => !spec[field]);
    if (missing.length < 6) refuse(missing[0], `Give all six dates or none. Missing: ${missing.join(', ')}.`);
    return;
  }
  PARTS.forEach((part, index) => {
    const { from, to } = ranges[part];
    const overlapped = PARTS.slice(0, index).find((other) => from <= ranges[other].to && ranges[other].from <= to);
    if (from > to) refuse(`${part}To`, `The ${part} dates end on ${to}, before they start on ${from}.`);
    else if (overlapped) refuse(`${part}From`, `The ${part} dates overlap the ${overlapped} dates.`);
  });
});
