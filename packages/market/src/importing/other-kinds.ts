const UNPACK = 'Unpack it, and import its files or their folder.';
const SAVE = 'Save its table as CSV or Parquet.';

/** Files that users bring and no format reads, by their first bytes in hexadecimal. */
const OTHER_KINDS: readonly [signature: RegExp, kind: string, cure: string][] = [
  [/^504b0304/, 'a zip archive or an Excel workbook inside another archive', 'Unpack the outer one first.'],
  [/^504b0708/, 'one part of a split zip archive', UNPACK],
  [/^(1f8b|28b52ffd)/, 'compressed twice', 'Unpack it once.'],
  [/^.{514}7573746172(00|20)$/, 'a tar archive', UNPACK],
  [/^377abcaf/, 'a 7z archive', UNPACK],
  [/^526172211a07/, 'a RAR archive', UNPACK],
  [/^fd377a58/, 'an xz archive', UNPACK],
  [/^425a683[1-9]314159/, 'a bzip2 archive', UNPACK],
  [/^04224d18/, 'an LZ4 archive', UNPACK],
  [/^d0cf11e0/, 'an Excel workbook', SAVE],
  [/^(4152524f5731|46454131)/, 'an Arrow or Feather file', SAVE],
  [/^89484446/, 'an HDF5 file', SAVE],
  [/^934e554d5059/, 'a NumPy array', SAVE],
  [/^800[45]95/, 'a Python pickle', SAVE],
  [/^53514c69746520666f726d6174/, 'an SQLite database', SAVE],
  [/^25504446/, 'a PDF document', SAVE],
  [/^50415231/, 'a Parquet file', 'This kind of data is read only as text.'],
];

/** What a file that is not text is, and what to do with it. */
export function describeOtherKind(signature: string): string | undefined {
  const other = OTHER_KINDS.find(([pattern]) => pattern.test(signature));
  return other && `This is ${other[1]}. ${other[2]}`;
}
