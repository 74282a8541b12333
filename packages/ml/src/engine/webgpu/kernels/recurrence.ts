import type * as tf from '@tensorflow/tfjs-core';
import type { LstmState } from '../../ops/lstm.js';
import { allocate, launch, launchEach, MAX_THREADS } from '../launch.js';

// Lanes never meet, so one workgroup takes a lane through all its ticks. Each tick has two phases with a barrier after
// each: one with a thread for each unit, and one with a thread for each gate of each unit. What a phase reads from
// workgroup memory, only the other phase writes.

function declarationsFor(units: number): string {
  // Some drivers' tanh overflows for large arguments.
  return `
    const UNITS = ${units}u;
    const GATES = 4 * UNITS;
    const THREADS = ${threadsFor(units)}u;
    fn squash(x: f32) -> f32 { return tanh(clamp(x, -15, 15)); }
    fn sigmoid(x: f32) -> f32 { return 1 / (1 + exp(min(-x, 80))); }`;
}

const threadsFor = (units: number): number => Math.min(4 * units, MAX_THREADS);

/** Turns `gates` from the inputs' part of each gate into the gate itself. */
export function recur(gates: tf.Tensor, kernel: tf.Tensor, start: LstmState): [tf.Tensor3D, tf.Tensor3D, LstmState] {
  const [[ticks], [lanes, units]] = [gates.shape, start.cell.shape];
  const [hiddens, cells] = [0, 1].map(() => allocate<tf.Tensor3D>([ticks, lanes, units]));
  const [endHidden, endCell] = [0, 1].map(() => allocate<tf.Tensor2D>([lanes, units]));
  launch(
    {
      reads: { kernel, startCell: start.cell, startHidden: start.hidden },
      writes: { gates, hiddens, cells, endHidden, endCell },
      sizes: { ticks, lanes, hiddenKernel: kernel.size - 4 * units * units },
      declarations: `${declarationsFor(units)}
        var<workgroup> hidden: array<f32, UNITS>;
        var<workgroup> gate: array<f32, GATES>;`,
    },
    lanes,
    threadsFor(units),
    `var cell = 0.0;
    if (thread < UNITS) {
      cell = startCell[group * UNITS + thread];
      hidden[thread] = startHidden[group * UNITS + thread];
    }
    workgroupBarrier();
    for (var tick = 0u; tick < given.ticks; tick++) {
      let row = tick * given.lanes + group;
      for (var column = thread; column < GATES; column += THREADS) {
        var sum = gates[row * GATES + column];
        for (var unit = 0u; unit < UNITS; unit++) {
          sum += hidden[unit] * kernel[given.hiddenKernel + unit * GATES + column];
        }
        let value = select(sigmoid(sum), squash(sum), column / UNITS == 2);
        gate[column] = value;
        gates[row * GATES + column] = value;
      }
      workgroupBarrier();
      if (thread < UNITS) {
        cell = gate[UNITS + thread] * cell + gate[thread] * gate[2 * UNITS + thread];
        let value = gate[3 * UNITS + thread] * squash(cell);
        hidden[thread] = value;
        hiddens[row * UNITS + thread] = value;
        cells[row * UNITS + thread] = cell;
      }
      workgroupBarrier();
    }
    if (thread < UNITS) {
      endCell[group * UNITS + thread] = cell;
      endHidden[group * UNITS + thread] = hidden[thread];
    }`,
  );
  return [hiddens, cells, { cell: endCell, hidden: endHidden }];
}

/** The gradient of every gate before its activation. */
export function recurBackwards(
  reads: Record<'upstream' | 'gates' | 'cells' | 'startCell', tf.Tensor>,
  kernel: tf.Tensor,
): tf.Tensor {
  const [ticks, lanes, units] = reads.cells.shape;
  // Transposed, so that neighbouring threads again read neighbouring weights.
  const byGate = allocate([4 * units, units]);
  launchEach(
    { reads: { kernel }, writes: { byGate }, sizes: { units, hiddenKernel: kernel.size - byGate.size } },
    byGate.size,
    'byGate[at] = kernel[given.hiddenKernel + at % given.units * 4 * given.units + at / given.units];',
  );
  const ofGates = allocate(reads.gates.shape);
  launch(
    {
      reads: { ...reads, byGate },
      writes: { ofGates },
      sizes: { ticks, lanes },
      // Workgroup memory starts at zero, which is what reaches the last tick from later ones.
      declarations: `${declarationsFor(units)}
        var<workgroup> ofGate: array<f32, GATES>;
        var<workgroup> throughGate: array<f32, GATES>;`,
    },
    lanes,
    threadsFor(units),
    `var ofCell = 0.0;
    for (var remaining = given.ticks; remaining > 0; remaining--) {
      let row = (remaining - 1) * given.lanes + group;
      if (thread < UNITS) {
        let at = row * UNITS + thread;
        var ofHidden = upstream[at];
        for (var column = thread; column < GATES; column += UNITS) { ofHidden += throughGate[column]; }
        let first = row * GATES + thread;
        let input = gates[first];
        let forget = gates[first + UNITS];
        let candidate = gates[first + 2 * UNITS];
        let output = gates[first + 3 * UNITS];
        var before = startCell[group * UNITS + thread];
        if (remaining > 1) { before = cells[at - given.lanes * UNITS]; }
        let squashed = squash(cells[at]);
        ofCell += ofHidden * output * (1 - squashed * squashed);
        ofGate[thread] = ofCell * candidate * input * (1 - input);
        ofGate[UNITS + thread] = ofCell * before * forget * (1 - forget);
        ofGate[2 * UNITS + thread] = ofCell * input * (1 - candidate * candidate);
        ofGate[3 * UNITS + thread] = ofHidden * squashed * output * (1 - output);
        ofCell *= forget;
      }
      workgroupBarrier();
      for (var column = thread; column < GATES; column += THREADS) {
        ofGates[row * GATES + column] = ofGate[column];
        let unit = column % UNITS;
        var sum = 0.0;
        for (var source = column - unit; source < column - unit + UNITS; source++) {
          sum += ofGate[source] * byGate[source * UNITS + unit];
        }
        throughGate[column] = sum;
      }
      workgroupBarrier();
    }`,
  );
  return ofGates;
}
