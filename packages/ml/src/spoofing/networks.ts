import type * as tf from '@tensorflow/tfjs-core';
import { ParameterLayout } from '../engine/parameters.js';
import { countFeatures, type RowShape } from './data/rows.js';
import type { Autoencoder, WindowPass } from './encoders/encoder.js';
import { dense, toRows, toWindows } from './encoders/layers/rows.js';
import { loadArchitecture, type AutoencoderName } from './encoders/registry.js';
import { WINDOW_EVENTS, type EncoderSettings } from './settings.js';

const EMBEDDING_WIDTHS = { small: 8, published: 16 };

type WindowLayer = (windows: tf.Tensor3D, pass: WindowPass) => tf.Tensor3D;

/** The cascade's first stage. It squeezes each event's book columns, read in the context of the window, into a few. */
export interface BookAutoencoder {
  readonly layout: ParameterLayout;
  readonly embed: WindowLayer;
  readonly rebuild: WindowLayer;
}

export interface Networks {
  readonly shape: RowShape;
  readonly book?: BookAutoencoder;
  /** Absent where the detector reads raw windows. */
  readonly main?: Autoencoder & { readonly layout: ParameterLayout };
}

type NetworkSettings = Pick<EncoderSettings, 'encoder' | 'bookEncoder' | 'size'>;

async function bookAutoencoder(
  name: AutoencoderName,
  bookColumns: number,
  { size }: NetworkSettings,
): Promise<BookAutoencoder> {
  const architecture = await loadArchitecture(name);
  const layout = new ParameterLayout();
  const half = (label: string, columns: number, outputs: number): WindowLayer => {
    const trunk = architecture.trunk(layout, label, { events: WINDOW_EVENTS, columns, size });
    const project = dense(layout, `${label}.projection`, { inputs: trunk.width, outputs });
    return (windows, pass) => toWindows(project(toRows(trunk.apply(windows, pass), trunk.width), pass), WINDOW_EVENTS);
  };
  const width = EMBEDDING_WIDTHS[size];
  return { layout, embed: half('embed', bookColumns, width), rebuild: half('rebuild', width, bookColumns) };
}

export async function buildNetworks(settings: NetworkSettings, shape: RowShape): Promise<Networks> {
  const { encoder, bookEncoder, size } = settings;
  const bookColumns = shape.readsBook ? 4 * shape.levels : 0;
  const book = bookEncoder ? await bookAutoencoder(bookEncoder, bookColumns, settings) : undefined;
  if (encoder === 'none') return { shape, book };
  const layout = new ParameterLayout();
  const columns = countFeatures(shape) + (book ? EMBEDDING_WIDTHS[size] : bookColumns);
  const main = (await loadArchitecture(encoder)).autoencoder(layout, { events: WINDOW_EVENTS, columns, size });
  return { shape, book, main: { ...main, layout } };
}
