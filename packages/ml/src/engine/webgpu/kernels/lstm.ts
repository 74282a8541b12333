import { withGradient } from '../../ops/fused.js';
import { lstm } from '../../ops/lstm.js';
import { allocate, MAX_THREADS } from '../launch.js';
import { multiply, weightGradients } from './product.js';
import { recur, recurBackwards } from './recurrence.js';

/** Two dispatches forwards and five backwards, however many ticks there are. */
export const lstmOnGpu: typeof lstm.portable = (inputs, kernel, bias, start, onEnd) => {
  const [[ticks, lanes, channels], [, units]] = [inputs.shape, start.cell.shape];
  if (units > MAX_THREADS) return lstm.portable(inputs, kernel, bias, start, onEnd);
  const rows = ticks * lanes;

  return withGradient([kernel, bias, inputs], () => {
    const gates = allocate([ticks, lanes, 4 * units]);
    multiply({
      reads: { inputs, kernel, bias },
      writes: { gates },
      shape: { rows, depth: channels, columns: 4 * units },
      left: { element: 'return inputs[row * given.depth + column];' },
      right: { element: 'return kernel[row * given.columns + column];' },
      store: 'gates[at] = value + bias[column];',
    });
    const [hiddens, cells, end] = recur(gates, kernel, start);
    onEnd(end);
    return {
      value: hiddens,
      saved: [inputs, kernel, start.cell, start.hidden, gates, cells, hiddens],
      backward(upstream, [inputs, kernel, startCell, startHidden, gates, cells, hiddens]) {
        const ofGates = recurBackwards({ upstream, gates, cells, startCell }, kernel);
        const ofWeights = weightGradients({
          reads: { inputs, startHidden, hiddens, ofGates },
          sizes: { channels, units, lanes },
          samples: rows,
          kernelShape: kernel.shape,
          input: `if (feature < given.channels) { return inputs[sample * given.channels + feature]; }
            let at = sample * given.units + feature - given.channels;
            if (sample < given.lanes) { return startHidden[at]; }
            return hiddens[at - given.lanes * given.units];`,
          delta: 'return ofGates[row * given.columns + column];',
        });
        const ofInputs = allocate(inputs.shape);
        multiply({
          reads: { ofGates, kernel },
          writes: { ofInputs },
          shape: { rows, depth: 4 * units, columns: channels },
          left: { element: 'return ofGates[row * given.depth + column];' },
          right: { element: 'return kernel[column * given.depth + row];', isColumnMajor: true },
          store: 'ofInputs[at] = value;',
        });
        return [...ofWeights, ofInputs];
      },
    };
  });
};
