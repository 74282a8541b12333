/** Enough to take every step of a spoofing run, and far too little to detect well. */
export const QUICK_SPOOFING = {
  study: 'spoofing',
  steps: 30,
  batchSize: 16,
  testEpisodes: 10,
  trainingEpisodes: 20,
  detectorWindows: 300,
};

/** Stores SIM1-01 and SIM1-02, with their order events. */
export const SIMULATE_PAIR = ['simulate', '--stocks', '2', '--days', '2', '--ticks-per-day', '4000'];
