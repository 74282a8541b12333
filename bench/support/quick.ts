/** For checking that a benchmark runs. Its figures then mean little. */
export const IS_QUICK = Boolean(process.env.LOBSCOPE_BENCH_QUICK);
