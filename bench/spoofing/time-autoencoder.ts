import { useBackend } from '@lobscope/ml/engine/backend';
import type { EncoderSize } from '@lobscope/ml/spoofing/encoders/encoder';
import { loadArchitecture, type AutoencoderName } from '@lobscope/ml/spoofing/encoders/registry';
import { plainTransformer, timeAutoencoder } from '@lobscope/ml/spoofing/encoders/timing.fixture';

// The product's twin of peers/pytorch_transformer.py.

const [name, size, batchSize, seconds] = process.argv.slice(2);
await useBackend('cpu');
const architecture =
  name === 'plain' ? { autoencoder: plainTransformer } : await loadArchitecture(name as AutoencoderName);
const timing = timeAutoencoder(
  (layout, shape) => architecture.autoencoder(layout, shape),
  { events: 25, columns: 33, size: size as EncoderSize },
  Number(batchSize),
  Number(seconds),
);
console.log(JSON.stringify(timing));
