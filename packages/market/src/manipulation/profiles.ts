/** Both ends are included. */
export type Range = readonly [low: number, high: number];

/** How a spoofer behaves. Sizes are multiples of the stock's mean order size. */
export interface Profile {
  readonly fakeOrders: Range;
  /** Of all the fake orders together. */
  readonly fakeVolume: Range;
  readonly genuineSize: Range;
  /** Before each fake order. */
  readonly gapMs: Range;
  /** From the last fake order until the genuine one trades. */
  readonly executionMs: Range;
  /** From that trade until the first cancellation. */
  readonly holdMs: Range;
  readonly cancelGapMs: Range;
}

/**
 * `randomised` contains `paper`. `unseen` is a slower spoofer with fewer and larger orders, and overlaps neither of them
 * in any setting, so no model may train on it.
 */
export const PROFILES = {
  paper: {
    fakeOrders: [10, 15],
    fakeVolume: [5, 6],
    genuineSize: [2, 3],
    gapMs: [10, 15],
    executionMs: [10, 20],
    holdMs: [100, 500],
    cancelGapMs: [0, 0],
  },
  randomised: {
    fakeOrders: [8, 20],
    fakeVolume: [3, 10],
    genuineSize: [1, 4],
    gapMs: [2, 60],
    executionMs: [5, 60],
    holdMs: [50, 1000],
    cancelGapMs: [0, 12],
  },
  unseen: {
    fakeOrders: [5, 7],
    fakeVolume: [11, 14],
    genuineSize: [4.5, 6],
    gapMs: [70, 140],
    executionMs: [70, 140],
    holdMs: [1100, 2000],
    cancelGapMs: [15, 30],
  },
} as const satisfies Record<string, Profile>;

export type ProfileName = keyof typeof PROFILES;
