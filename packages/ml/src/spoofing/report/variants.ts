import { capitalise, list } from '../../comparison/wording.js';
import { detectorEntry, DETECTORS } from '../detectors/registry.js';
import { BOOK_ENCODERS, ENCODERS, type BookEncoderName, type EncoderName } from '../encoders/registry.js';
import { BOOK_INPUTS, MODE_PARTS, MODES, USUAL_BOOK_ENCODER } from '../presets.js';
import type { SpoofingRunSettings } from '../settings.js';

export const VARIANT_FIELDS = [
  'injectedLevels',
  'detector',
  'encoder',
  'mode',
  'bookInput',
  'bookEncoder',
  'alpha',
  'beta',
] as const;
export type VariantField = (typeof VARIANT_FIELDS)[number];
type Fields = readonly VariantField[];

/** The settings in which the runs of one experiment can differ, apart from the seed. */
export type Variant = Pick<SpoofingRunSettings, VariantField>;

export const MODE_TITLES = { original: 'Original', proposed: 'Proposed' };
export const BOOK_INPUT_TITLES = { none: 'No book', raw: 'Raw book', cascade: 'Cascade' };

export function variantOf(settings: SpoofingRunSettings): Variant {
  return Object.fromEntries(VARIANT_FIELDS.map((field) => [field, settings[field]])) as Variant;
}

export function variantKey(variant: Variant, ignored: Fields = []): string {
  return JSON.stringify(VARIANT_FIELDS.map((field) => (ignored.includes(field) ? null : variant[field])));
}

function ranks({ injectedLevels, detector, encoder, mode, bookInput, bookEncoder, alpha, beta }: Variant): number[] {
  return [
    injectedLevels ? -injectedLevels.length : -Number.MAX_SAFE_INTEGER,
    DETECTORS.findIndex(({ name }) => name === detector),
    encoder === 'none' ? -1 : ENCODERS.findIndex(({ name }) => name === encoder),
    MODES.indexOf(mode),
    BOOK_INPUTS.indexOf(bookInput),
    BOOK_ENCODERS.findIndex(({ name }) => name === bookEncoder),
    -alpha,
    -beta,
  ];
}

/** The widest injection comes first. The rest is in the order of the paper's tables. */
export function compareVariants(a: Variant, b: Variant): number {
  const others = ranks(b);
  return ranks(a).reduce((order, rank, index) => order || rank - others[index], 0);
}

export function encoderTitle(encoder: EncoderName | BookEncoderName): string {
  return [...ENCODERS, ...BOOK_ENCODERS].find(({ name }) => name === encoder)!.title;
}

export function levelsTitle({ injectedLevels }: Variant): string {
  if (!injectedLevels) return 'All levels';
  return `Level${injectedLevels.length === 1 ? '' : 's'} ${list(injectedLevels.map(String), Infinity)}`;
}

/** Where a variant departs from its mode's defaults, and any setting that is `swept` even where it does not. */
export function detailsOf(variant: Variant, ignored: Fields = [], swept: Fields = []): string[] {
  const { mode, bookInput, bookEncoder, alpha, beta, injectedLevels } = variant;
  const usual = { ...MODE_PARTS[mode], bookEncoder: USUAL_BOOK_ENCODER };
  const isNamed = (field: keyof typeof usual): boolean => swept.includes(field) || variant[field] !== usual[field];
  const cascade = bookEncoder !== null && isNamed('bookEncoder') && `${encoderTitle(bookEncoder)} cascade`;
  const details: [VariantField, string | false][] = [
    ['bookInput', isNamed('bookInput') && !cascade && BOOK_INPUT_TITLES[bookInput].toLowerCase()],
    ['bookEncoder', cascade],
    ['alpha', isNamed('alpha') && `alpha ${alpha}`],
    ['beta', isNamed('beta') && `beta ${beta}`],
    ['injectedLevels', injectedLevels !== null && `${levelsTitle(variant).toLowerCase()} only`],
  ];
  return details.flatMap(([field, text]) => (text && !ignored.includes(field) ? [text] : []));
}

/** The settings that take several values within one mode. */
export function sweptFields(variants: readonly Variant[]): VariantField[] {
  const modes = [...Map.groupBy(variants, ({ mode }) => mode).values()];
  return VARIANT_FIELDS.filter((field) =>
    modes.some((some) => new Set(some.flatMap((each) => each[field] ?? [])).size > 1),
  );
}

function describe(variant: Variant, unsaid: Fields, swept: Fields = []): string {
  const names = [
    !unsaid.includes('encoder') && encoderTitle(variant.encoder),
    // With nothing to train, the modes cannot differ.
    !unsaid.includes('mode') && variant.encoder !== 'none' && variant.mode,
    !unsaid.includes('detector') && detectorEntry(variant.detector).title,
  ];
  return capitalise([...names.filter(Boolean), ...detailsOf(variant, unsaid, swept)].join(', '));
}

/** A name that can be read with no other variant beside it. */
export function fullName(variant: Variant, ignored: Fields = []): string {
  return describe(variant, ignored);
}

/** Names what differs among the variants or from a mode's defaults, and failing that the encoder. */
export function labeller(variants: readonly Variant[], ignored: Fields = []): (variant: Variant) => string {
  const shared = (['encoder', 'mode', 'detector'] as const).filter((field) =>
    variants.every((variant) => variant[field] === variants[0][field]),
  );
  const swept = sweptFields(variants);
  return (variant) => describe(variant, [...shared, ...ignored], swept) || encoderTitle(variant.encoder);
}
