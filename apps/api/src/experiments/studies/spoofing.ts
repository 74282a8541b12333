import { DETECTORS } from '@lobscope/ml/spoofing/detectors/registry';
import { ENCODERS } from '@lobscope/ml/spoofing/encoders/registry';
import { PRESET_NAMES, type PresetName } from '@lobscope/ml/spoofing/presets';
import { publishedSpoofingTables } from '@lobscope/ml/spoofing/report/published';
import { detailsOf } from '@lobscope/ml/spoofing/report/variants';
import {
  spoofingJobs,
  spoofingSpecSchema,
  type SpoofingRunSettings,
  type SpoofingSpec,
} from '@lobscope/ml/spoofing/settings';
import type { SpoofingRunResult } from '@lobscope/ml/spoofing/types';
import { Refusal } from '../../errors.js';
import { bySymbol } from '../../runs/run-stocks.js';
import type { Stock } from '../../stocks/stock-types.js';
import { previewSpoofing } from './spoofing-preview.js';
import type { StudyDefinition } from './study.js';

const MAX_POOLED_STOCKS = 50;

const PRESET_LABELS: Record<PresetName, { title: string; description: string }> = {
  'table-1': { title: 'Table 1', description: 'every encoder, mode and detector' },
  'tables-2-3': { title: 'Tables 2 and 3', description: 'alpha and beta' },
  'figures-2-4': { title: 'Figures 2 to 4', description: 'all three' },
  'figure-2': { title: 'Figure 2', description: 'depth of injection' },
  'figure-3': { title: 'Figure 3', description: 'book inputs and losses' },
  'figure-4': { title: 'Figure 4', description: 'book encoders' },
};

const symbolsOf = (stocks: readonly Stock[]): string => stocks.map(({ symbol }) => symbol).join(', ');

function checkPool(pool: readonly Stock[]): void {
  if (pool.length > MAX_POOLED_STOCKS) {
    throw new Refusal('TOO_LARGE', `pool: This spec pools ${pool.length} stocks; a run may pool ${MAX_POOLED_STOCKS}.`);
  }
  const { events, snapshots } = Object.groupBy(pool, ({ feed }) => feed);
  if (events && snapshots) {
    throw new Refusal(
      'BAD_USER_INPUT',
      `pool: A feed of order events (${symbolsOf(events)}) cannot be pooled with one of snapshots (${symbolsOf(snapshots)}), ` +
        'which lacks some of its features. Pool each kind apart, or leave out "pool".',
    );
  }
}

export const spoofingStudy: StudyDefinition<SpoofingSpec, SpoofingRunSettings, SpoofingRunResult> = {
  about: {
    name: 'spoofing',
    title: 'Spoofing',
    description: 'Learns to detect injected manipulation, with a run for each stock, encoder, mode, detector and seed.',
    models: [],
    encoders: ENCODERS,
    detectors: DETECTORS,
    presets: PRESET_NAMES.map((name) => ({ name, ...PRESET_LABELS[name] })),
  },
  specSchema: spoofingSpecSchema,
  stockSets: ({ pool }, stocks) => (pool ? [stocks.toSorted(bySymbol)] : stocks.map((stock) => [stock])),
  jobs: spoofingJobs,

  check({ stockSets, jobs }) {
    stockSets.forEach(checkPool);
    const deepest = Math.max(...jobs.map(([{ injectedLevels }]) => Math.max(...(injectedLevels ?? [0]))));
    const shallow = stockSets.flat().filter(({ levels }) => levels < deepest);
    if (shallow.length === 0) return;
    const depths = shallow.map(({ symbol, levels }) => `${symbol} has ${levels}`).join(', ');
    throw new Refusal('BAD_USER_INPUT', `injectedLevels: Level ${deepest} is deeper than the stored books: ${depths}.`);
  },

  describe: ({ pool, preset, injection }) =>
    [pool && 'pooled', `${injection} spoofing`, preset && PRESET_LABELS[preset].title].filter(Boolean).join(', '),

  preview: previewSpoofing,
  streams: () => ['books', 'events'],

  train: (trainer, { settings, stocks, backend, signal, onProgress, checkpoints }) =>
    trainer.perform({ name: 'spoofing', input: settings, backend }, stocks, signal, onProgress, checkpoints),

  view(settings, result) {
    const { encoder, mode, detector } = settings;
    const names = { encoder, mode, detector, variant: detailsOf(settings).join(', ') || undefined };
    if (!result) return names;
    const { backend, device, parameters, bestStep, stopReason, trainSeconds } = result;
    return { ...names, backend, device, parameters, bestStep, stopReason, trainSeconds, detection: result };
  },

  report: (analyst, { spec, ...finished }) =>
    analyst.run('buildSpoofingReport', { ...finished, preset: spec.preset ?? null }),
  publishedTables: publishedSpoofingTables,
};
