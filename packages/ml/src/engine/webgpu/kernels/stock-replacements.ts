import * as tf from '@tensorflow/tfjs-core';
import type { GpuBackend } from '../gpu-backend.js';
import { launchEach } from '../launch.js';

/** With the one tensor on the other side, the most that every device can bind. */
const MAX_OPERANDS = 7;

function replace(kernelName: string, improve: (stock: tf.KernelFunc) => tf.KernelFunc): void {
  const stock = tf.getKernel(kernelName, 'webgpu');
  tf.unregisterKernel(kernelName, 'webgpu');
  tf.registerKernel({ ...stock, kernelFunc: improve(stock.kernelFunc) });
}

/** The stock kernel binds all its terms at once, however many there are. */
function addInTurns(stock: tf.KernelFunc): tf.KernelFunc {
  return ({ inputs, backend }) => {
    const add = (terms: tf.TensorInfo[]): tf.TensorInfo =>
      stock({ inputs: terms as unknown as tf.NamedTensorInfoMap, backend }) as tf.TensorInfo;
    const waiting = Object.values(inputs) as tf.TensorInfo[];
    let sum = add(waiting.splice(0, MAX_OPERANDS));
    while (waiting.length > 0) {
      const before = sum;
      sum = add([before, ...waiting.splice(0, MAX_OPERANDS - 1)]);
      (backend as GpuBackend).disposeData(before.dataId);
    }
    return sum;
  };
}

/** The stock kernel is exp(x) - 1, which loses the small values that the one-class SVM calls it for. */
const exactExpm1: tf.KernelFunc = ({ inputs, backend }) => {
  const values = inputs.x!;
  const results = (backend as GpuBackend).makeTensorInfo(values.shape, 'float32');
  launchEach(
    { reads: { values }, writes: { results } },
    tf.util.sizeFromShape(values.shape),
    `let x = values[at];
    var series = 1.0;
    for (var term = 9.0; term > 1; term -= 1) { series = 1 + series * x / term; }
    results[at] = select(exp(x) - 1, x * series, abs(x) < 0.5);`,
  );
  return results;
};

/** Each step cuts the flat weights into a tensor for each parameter. The stock kernel spends a dispatch on each. */
function splitSeveralAtOnce(stock: tf.KernelFunc): tf.KernelFunc {
  return (call) => {
    const flat = call.inputs.x!;
    const lengths = call.attrs?.numOrSizeSplits as number | number[];
    const isPlain = Array.isArray(lengths) && lengths.every((length) => length > 0);
    if (flat.shape.length !== 1 || flat.dtype !== 'float32' || !isPlain) return stock(call);
    const pieces = lengths.map((length) => (call.backend as GpuBackend).makeTensorInfo([length], 'float32'));
    for (let first = 0, start = 0; first < pieces.length; first += MAX_OPERANDS) {
      const some = pieces.slice(first, first + MAX_OPERANDS);
      const count = some.reduce((sum, { shape }) => sum + shape[0], 0);
      const writes = Object.fromEntries(some.map((piece, at) => [`piece${at}`, piece]));
      const sizes = { start, ...Object.fromEntries(some.map(({ shape }, at) => [`length${at}`, shape[0]])) };
      const stores = some.map(
        (_, at) => `if (place < given.length${at}) { piece${at}[place] = value; return; } place -= given.length${at};`,
      );
      const body = `let value = whole[given.start + at]; var place = at; ${stores.join('\n')}`;
      launchEach({ reads: { whole: flat }, writes, sizes }, count, body);
      start += count;
    }
    return pieces;
  };
}

export function replaceStockKernels(): void {
  replace(tf.AddN, addInTurns);
  replace(tf.Expm1, () => exactExpm1);
  replace(tf.SplitV, splitSeveralAtOnce);
}
