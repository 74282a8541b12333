import * as tf from '@tensorflow/tfjs-core';
import { Handles } from '../handles.js';
import { rawOp, rawReshape } from '../native.js';
import { sliceTime } from './fused.js';

/** BlockLSTMV2's operands after the length, and then its outputs. */
type Saved = readonly tf.Tensor[];

/** Those of the inputs, the kernel and the bias. */
type Gradients = tf.Tensor[];

export function blockGradients(upstream: tf.Tensor3D, saved: Saved): Gradients {
  const operands = [BigInt(upstream.shape[0]), ...saved, tf.zerosLike(upstream), upstream];
  const [ofInputs, , , ofKernel, , , , ofBias] = rawOp('BlockLSTMGradV2', operands, { use_peephole: false }, 8);
  return [ofInputs, ofKernel, ofBias];
}

/** LSTMBlockCellGrad has the cell's gate before the forget gate. Swapping twice restores the order. */
function swapMiddleGates(gated: tf.Tensor): tf.Tensor {
  const byGate = rawReshape(gated, [-1, 4, gated.shape[gated.rank - 1] / 4]);
  return rawReshape(rawOp('GatherV2', [byGate, [0, 2, 1, 3], 1])[0], gated.shape);
}

/** Walks back through time, and gives the gradient of every gate's input as [ticks * lanes, 4 * units]. */
function gateGradients(upstream: tf.Tensor3D, saved: Saved, toHidden: tf.Tensor): tf.Tensor {
  const [inputs, startCell, , kernel, peephole, , , bias, ...activations] = saved;
  const ticks = upstream.shape[0];
  using handles = new Handles();
  const unpack = handles.op('Unpack', { num: ticks }, ticks);
  const throughCell = handles.op('LSTMBlockCellGrad', { use_peephole: false }, 5);
  const [add, multiply] = [handles.op('AddV2'), handles.op('MatMul')];
  const [ofOutputs, ...states] = [upstream, ...activations.slice(0, 6)].map((each) => unpack([handles.of(each)]));
  const [start, recurrent, zeros] = [startCell, toHidden, tf.zerosLike(startCell)].map((each) => handles.of(each));
  // The op checks the shapes of these, and reads none of them.
  const firstInputs = rawReshape(sliceTime(inputs, 0, 1), inputs.shape.slice(1));
  const [unreadInputs, ...unread] = [firstInputs, startCell, kernel, peephole, peephole, peephole, bias].map((each) =>
    handles.of(each),
  );

  const ofGates: number[] = [];
  for (let tick = ticks - 1, ofCell = zeros, ofHidden = ofOutputs[tick]; tick >= 0; tick--) {
    const cellBefore = tick > 0 ? states[1][tick - 1] : start;
    const read = [ofCell, ofHidden];
    [ofCell, ofGates[tick]] = throughCell([
      unreadInputs,
      cellBefore,
      ...unread,
      ...states.map((each) => each[tick]),
      ...read,
    ]);
    handles.free(read);
    if (tick === 0) break;
    const [throughGates] = multiply([ofGates[tick], recurrent]);
    [ofHidden] = add([throughGates, ofOutputs[tick - 1]]);
    handles.free([throughGates]);
  }
  return rawReshape(handles.stack(ofGates), [-1, bias.size]);
}

/**
 * BlockLSTMGradV2 forms the kernel's and the inputs' gradients tick by tick. On a CPU it is faster to leave only the
 * recurrence in the loop, and to take those in large products afterwards.
 */
export function hoistedGradients(upstream: tf.Tensor3D, saved: Saved): Gradients {
  const [inputs, , startHidden, kernel] = saved;
  const [[ticks, lanes, units], channels] = [upstream.shape, inputs.shape[2]!];
  const [fromInputs, fromHidden] = tf.split(swapMiddleGates(kernel), [channels, units]);
  const ofGates = gateGradients(upstream, saved, tf.transpose(fromHidden));
  const hiddens = rawReshape(saved[saved.length - 1], [-1, units]);
  const hiddensBefore = tf.concat([startHidden, sliceTime(hiddens, 0, (ticks - 1) * lanes)]);
  const ofKernel = [rawReshape(inputs, [-1, channels]), hiddensBefore].map(
    (rows) => rawOp('MatMul', [rows, ofGates], { transpose_a: true })[0],
  );
  return [
    rawReshape(rawOp('MatMul', [ofGates, fromInputs], { transpose_b: true })[0], inputs.shape),
    swapMiddleGates(tf.concat(ofKernel)),
    swapMiddleGates(rawOp('BiasAddGrad', [ofGates])[0]),
  ];
}
