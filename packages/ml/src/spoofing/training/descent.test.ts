import { Random } from '@lobscope/market/random';
import * as tf from '@tensorflow/tfjs-core';
import { expect, test } from 'vitest';
import { useBackend } from '../../engine/backend.js';
import { randomTensor } from '../../engine/gradients.fixture.js';
import { ParameterLayout } from '../../engine/parameters.js';
import { AUTOENCODERS, loadArchitecture } from '../encoders/registry.js';
import { Descent } from './descent.js';
import { reconstructionLoss } from './losses.js';

test.each(AUTOENCODERS)(
  '$name takes exactly the same steps when they are replayed, dropout included',
  async ({ name }) => {
    await useBackend('cpu');
    const layout = new ParameterLayout();
    const model = (await loadArchitecture(name)).autoencoder(layout, { events: 25, columns: 5, size: 'small' });
    const train = async (kindAt) => {
      using descent = new Descent(layout, 1);
      let computed = 0;
      const losses = Array.from({ length: 6 }, (_, step) =>
        tf.tidy(() => {
          const windows = randomTensor([3, 25, 5], step);
          const lossOf = (pass) => (computed++, reconstructionLoss(model.reconstruct(windows, pass).rebuilt, windows));
          return descent.step({ windows, kind: kindAt(step), lossOf }, 0.003, new Random(step)).dataSync()[0];
        }),
      );
      return { losses, computed, weights: Buffer.from((await descent.readWeights()).buffer) };
    };
    const [replayed, plain] = [await train(() => 'same'), await train(String)];
    expect([replayed.computed, plain.computed]).toEqual([3, 6]);
    // A resumed run computes steps that an undisturbed one replays.
    expect(replayed.losses).toEqual(plain.losses);
    expect(replayed.weights.equals(plain.weights)).toBe(true);
  },
);
