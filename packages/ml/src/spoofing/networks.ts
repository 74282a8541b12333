import { ParameterLayout } from '../engine/parameters.js';
import { countBookColumns, countFeatures, type RowShape } from './data/rows.js';
import type { Autoencoder, BookAutoencoder, WindowLayer, WindowShape } from './encoders/encoder.js';
import { ladderAutoencoder } from './encoders/ladder.js';
import { dense, toRows, toWindows } from './encoders/layers/rows.js';
import { loadArchitecture, type BookEncoderName } from './encoders/registry.js';
import { WINDOW_EVENTS, type EncoderSettings } from './settings.js';

const EMBEDDING_WIDTHS = { small: 8, published: 16 };

export interface Networks {
  readonly shape: RowShape;
  readonly book?: BookAutoencoder & { readonly layout: ParameterLayout };
  /** Absent where the detector reads raw windows. */
  readonly main?: Autoencoder & { readonly layout: ParameterLayout };
}

type NetworkSettings = Pick<EncoderSettings, 'encoder' | 'bookEncoder' | 'size'>;

/** A design that is not made for books becomes two trunks, which read each event in the context of its window. */
async function bookAutoencoder(name: BookEncoderName, shape: WindowShape): Promise<Networks['book']> {
  const [layout, width] = [new ParameterLayout(), EMBEDDING_WIDTHS[shape.size]];
  if (name === 'ladder') return { layout, ...ladderAutoencoder(layout, shape, width) };
  const architecture = await loadArchitecture(name);
  const half = (label: string, columns: number, outputs: number): WindowLayer => {
    const trunk = architecture.trunk(layout, label, { ...shape, columns });
    const project = dense(layout, `${label}.projection`, { inputs: trunk.width, outputs });
    return (windows, pass) => toWindows(project(toRows(trunk.apply(windows, pass), trunk.width), pass), shape.events);
  };
  return { layout, embed: half('embed', shape.columns, width), rebuild: half('rebuild', width, shape.columns) };
}

export async function buildNetworks(settings: NetworkSettings, shape: RowShape): Promise<Networks> {
  const { encoder, bookEncoder, size } = settings;
  const books = { events: WINDOW_EVENTS, columns: countBookColumns(shape), size };
  const book = bookEncoder ? await bookAutoencoder(bookEncoder, books) : undefined;
  if (encoder === 'none') return { shape, book };
  const layout = new ParameterLayout();
  const columns = countFeatures(shape) + (book ? EMBEDDING_WIDTHS[size] : books.columns);
  const main = (await loadArchitecture(encoder)).autoencoder(layout, { events: WINDOW_EVENTS, columns, size });
  return { shape, book, main: { ...main, layout } };
}
