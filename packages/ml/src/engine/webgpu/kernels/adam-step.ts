import { EPSILON, MAX_GRADIENT_NORM, MEAN_DECAY, SQUARE_DECAY, type adamStep } from '../../ops/adam-step.js';
import { allocate, launch, launchEach } from '../launch.js';

const THREADS = 64;
const MAX_NORM_PARTS = 64;
const MIN_PART_LENGTH = 4096;

/** Three dispatches. In fewer, one shader would need more tensors than some devices can bind. */
export const adamStepOnGpu: typeof adamStep.portable = (old, gradient, { step, learningRate, paces }) => {
  const { size } = gradient;
  const parts = Math.min(MAX_NORM_PARTS, Math.ceil(size / MIN_PART_LENGTH));
  const squaredNorms = allocate([parts]);
  const [weights, mean, square] = [0, 1, 2].map(() => allocate([size]));
  launch(
    {
      reads: { gradient },
      writes: { squaredNorms },
      sizes: { size },
      declarations: `var<workgroup> sums: array<f32, ${THREADS}>;`,
    },
    parts,
    THREADS,
    `var sum = 0.0;
    for (var at = group * ${THREADS} + thread; at < given.size; at += given.workgroups * ${THREADS}) {
      sum += gradient[at] * gradient[at];
    }
    sums[thread] = sum;
    workgroupBarrier();
    if (thread == 0) {
      for (var other = 1u; other < ${THREADS}; other++) { sum += sums[other]; }
      squaredNorms[group] = sum;
    }`,
  );
  launchEach(
    {
      reads: { gradient, squaredNorms, oldMean: old.mean, oldSquare: old.square },
      writes: { mean, square },
      sizes: { parts },
    },
    size,
    `var squaredNorm = 0.0;
    for (var part = 0u; part < given.parts; part++) { squaredNorm += squaredNorms[part]; }
    let clipped = gradient[at] * (${MAX_GRADIENT_NORM} / max(sqrt(squaredNorm), ${MAX_GRADIENT_NORM}));
    mean[at] = oldMean[at] * ${MEAN_DECAY} + clipped * ${1 - MEAN_DECAY};
    square[at] = oldSquare[at] * ${SQUARE_DECAY} + clipped * clipped * ${1 - SQUARE_DECAY};`,
  );
  launchEach(
    {
      reads: { oldWeights: old.weights, mean, square, ...paces },
      writes: { weights },
      factors: { learningRate, meanScale: 1 / (1 - MEAN_DECAY ** step), squareScale: 1 / (1 - SQUARE_DECAY ** step) },
    },
    size,
    `let pace = given.learningRate ${paces ? '* rate[at]' : ''};
    let kept = oldWeights[at] ${paces ? '* exp(-decay[at] * pace)' : ''};
    weights[at] = kept - pace * given.meanScale * mean[at] / (sqrt(square[at] * given.squareScale) + ${EPSILON});`,
  );
  return { weights, mean, square };
};
