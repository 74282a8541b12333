import type { Architecture } from './encoder.js';

interface EncoderEntry {
  readonly name: string;
  readonly title: string;
  readonly description: string;
  /** Only a training thread may load TensorFlow. */
  load(): Promise<{ architecture: Architecture }>;
}

export const AUTOENCODERS = [
  {
    name: 'jfds',
    title: 'JFDS',
    description: 'A Transformer whose decoder rebuilds each event from the latent and the events before it.',
    load: () => import('./jfds.js'),
  },
  {
    name: 'lstm',
    title: 'LSTM',
    description: 'Stacked LSTMs, whose last state gives the latent.',
    load: () => import('./lstm.js'),
  },
  {
    name: 'cnn2',
    title: 'CNN2',
    description: 'Five convolutions along time, and their mirror image.',
    load: () => import('./cnn2.js'),
  },
  {
    name: 'simlob',
    title: 'SimLOB',
    description: 'A Transformer followed by dense layers that shrink the window, and their mirror image.',
    load: () => import('./simlob.js'),
  },
  {
    name: 'timesnet',
    title: 'TimesNet',
    description: "Folds time by the window's strongest periods, and convolves in two dimensions.",
    load: () => import('./timesnet.js'),
  },
  {
    name: 'fedformer',
    title: 'FEDformer',
    description: 'Mixes events in the frequency domain, and takes out their trend.',
    load: () => import('./fedformer.js'),
  },
] as const satisfies readonly EncoderEntry[];

export type AutoencoderName = (typeof AUTOENCODERS)[number]['name'];

export const ENCODERS = [
  ...AUTOENCODERS,
  { name: 'none', title: 'No encoder', description: 'The detector reads the raw windows.' },
] as const;

export type EncoderName = (typeof ENCODERS)[number]['name'];

/** What the cascade can read the book with. */
export const BOOK_ENCODERS = [
  ...AUTOENCODERS,
  {
    name: 'ladder',
    title: 'Ladder',
    description: 'Reads each level as a distance in ticks, with the depth and flow up to it, and both sides alike.',
  },
] as const;

export type BookEncoderName = (typeof BOOK_ENCODERS)[number]['name'];

export async function loadArchitecture(name: AutoencoderName): Promise<Architecture> {
  return (await (AUTOENCODERS.find((entry) => entry.name === name) as EncoderEntry).load()).architecture;
}
