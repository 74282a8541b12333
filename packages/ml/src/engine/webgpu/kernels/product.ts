import type * as tf from '@tensorflow/tfjs-core';
import { allocate, launch, launchEach, type Operands } from '../launch.js';

const TILE = 32;
const TILE_DEPTH = 16;
/** Enough to keep a large GPU busy. */
const WANTED_WORKGROUPS = 512;
const MIN_PART_DEPTH = 256;

/** A matrix that need not exist in memory. */
interface Factor {
  /** A WGSL function body that returns the element at `batch`, `row` and `column`. */
  readonly element: string;
  /** Neighbours in memory lie down a column, not along a row. Threads load them in that order. */
  readonly isColumnMajor?: boolean;
}

export interface Product extends Operands {
  readonly shape: { rows: number; depth: number; columns: number; batches?: number };
  readonly left: Factor;
  readonly right: Factor;
  /** WGSL that stores `value`, the result at `batch`, `row` and `column`. Its place in a dense array is `at`. */
  readonly store: string;
}

/** Tiles are [depth, side], with a spare column so that a run down the depth meets every bank of workgroup memory. */
function loadTile(side: 'left' | 'right', isAlongDepth: boolean): string {
  const [first, limit, place] =
    side === 'left' ? ['top', 'rows', 'top + across, deep'] : ['edge', 'columns', 'deep, edge + across'];
  return `for (var at = thread; at < ${TILE * TILE_DEPTH}; at += 64) {
    let down = at ${isAlongDepth ? `% ${TILE_DEPTH}` : `/ ${TILE}`};
    let across = at ${isAlongDepth ? `/ ${TILE_DEPTH}` : `% ${TILE}`};
    let deep = reached + down;
    var value = 0.0;
    if (deep < end && ${first} + across < given.${limit}) { value = ${side}Element(batch, ${place}); }
    ${side}Tile[down * ${TILE + 1} + across] = value;
  }`;
}

const fourFrom = (tile: string, at: string): string =>
  `vec4f(${tile}[${at}], ${tile}[${at} + 8], ${tile}[${at} + 16], ${tile}[${at} + 24])`;

/**
 * A tiled matrix product, in which each of 8 by 8 threads sums 4 by 4 results. With a `partDepth`, each batch covers
 * its own range of the depth.
 */
export function multiply(product: Product, partDepth = 0): void {
  const { left, right, store, shape } = product;
  const { rows, depth, columns, batches = 1 } = shape;
  const [tilesDown, tilesAcross] = [Math.ceil(rows / TILE), Math.ceil(columns / TILE)];
  const declarations = `
    ${product.declarations ?? ''}
    var<workgroup> leftTile: array<f32, ${TILE_DEPTH * (TILE + 1)}>;
    var<workgroup> rightTile: array<f32, ${TILE_DEPTH * (TILE + 1)}>;
    fn leftElement(batch: u32, row: u32, column: u32) -> f32 { ${left.element} }
    fn rightElement(batch: u32, row: u32, column: u32) -> f32 { ${right.element} }`;
  const sizes = { ...product.sizes, rows, depth, columns, tilesDown, tilesAcross, partDepth };
  launch(
    { ...product, sizes, declarations },
    batches * tilesDown * tilesAcross,
    64,
    `let batch = group / (given.tilesDown * given.tilesAcross);
    let top = group / given.tilesAcross % given.tilesDown * ${TILE};
    let edge = group % given.tilesAcross * ${TILE};
    let start = batch * given.partDepth;
    let end = select(min(start + given.partDepth, given.depth), given.depth, given.partDepth == 0);
    var sums = mat4x4f();
    for (var reached = start; reached < end; reached += ${TILE_DEPTH}) {
      ${loadTile('left', !left.isColumnMajor)}
      ${loadTile('right', !!right.isColumnMajor)}
      workgroupBarrier();
      for (var line = 0u; line < ${TILE_DEPTH * (TILE + 1)}; line += ${TILE + 1}) {
        let a = ${fourFrom('leftTile', 'line + thread / 8')};
        let b = ${fourFrom('rightTile', 'line + thread % 8')};
        sums += mat4x4f(a.x * b, a.y * b, a.z * b, a.w * b);
      }
      workgroupBarrier();
    }
    let results = sums;
    for (var own = 0u; own < 16; own++) {
      let row = top + thread / 8 + own / 4 * 8;
      let column = edge + thread % 8 + own % 4 * 8;
      if (row < given.rows && column < given.columns) {
        let at = (batch * given.rows + row) * given.columns + column;
        let value = results[own / 4][own % 4];
        ${store}
      }
    }`,
  );
}

/** Adds up the rows of `parts`, always in the same order, and cuts the sum into tensors of the two shapes. */
export function sumParts(parts: tf.Tensor, firstShape: number[], secondShape: number[]): [tf.Tensor, tf.Tensor] {
  const [first, second] = [allocate(firstShape), allocate(secondShape)];
  launchEach(
    { reads: { parts }, writes: { first, second }, sizes: { total: parts.size, cut: first.size } },
    first.size + second.size,
    `var sum = 0.0;
    for (var place = at; place < given.total; place += given.count) { sum += parts[place]; }
    if (at < given.cut) { first[at] = sum; } else { second[at - given.cut] = sum; }`,
  );
  return [first, second];
}

interface LinearMap extends Omit<Operands, 'writes'> {
  readonly samples: number;
  readonly kernelShape: number[];
  /** WGSL that returns the map's input at `sample` and `feature`. */
  readonly input: string;
  /** WGSL that returns the gradient of its output at `row`, a sample, and `column`. */
  readonly delta: string;
}

/**
 * The gradients of a kernel and its bias, which is the weight of an input that is always 1. They are small sums of many
 * samples, so workgroups take a range of the samples each.
 */
export function weightGradients(map: LinearMap): [ofKernel: tf.Tensor, ofBias: tf.Tensor] {
  const { samples, kernelShape } = map;
  const columns = kernelShape[kernelShape.length - 1];
  const rows = kernelShape.slice(0, -1).reduce((size, length) => size * length) + 1;
  const wantedParts = WANTED_WORKGROUPS / (Math.ceil(rows / TILE) * Math.ceil(columns / TILE));
  const partDepth = Math.max(MIN_PART_DEPTH, TILE_DEPTH * Math.ceil(samples / wantedParts / TILE_DEPTH));
  const batches = Math.ceil(samples / partDepth);
  const parts = allocate([batches, rows * columns]);
  const element = `if (row + 1 == given.rows) { return 1.0; } let feature = row; let sample = column; ${map.input}`;
  multiply(
    {
      ...map,
      writes: { parts },
      shape: { rows, depth: samples, columns, batches },
      left: { element, isColumnMajor: true },
      right: { element: map.delta },
      store: 'parts[at] = value;',
    },
    partDepth,
  );
  return sumParts(parts, kernelShape, [columns]);
}
