import * as fc from 'fast-check';

/** What parsers most often get wrong: edges of ranges, empty and absent values, and the marks of each syntax. */
const AWKWARD_TOKENS = [
  ...['', '0', '-0', '-1', '1.5', '999', '1001', '65536', '4294967296', '9007199254740993', '9223372036854775807'],
  ...['1e309', '1e-320', '1e15', '0.0000000001', '9'.repeat(400), '0x10', 'NaN', 'inf', 'null', 'true', 'None'],
  ...['[]', '{}', '[[]]', '[null]', '""', '"a"', '__proto__', 'constructor', 'bid', 'ask', '\uD800', '银', '=1'],
  ...['1970-01-01', '9999-12-31', '2024-02-30', '24:00:00', '23:59:60', '[{"a":'.repeat(5000)],
];
const AWKWARD_INTEGERS = ['00', 'ff', '7f', '80', '0000', 'ffff', '00000000', 'ffffffff', 'ffffff7f', '00000080']
  .concat(['0000000000000000', 'ffffffffffffffff', 'ffffffffffffff7f', '0000000000000080'])
  .map((hex) => Buffer.from(hex, 'hex'));

const place = fc.noBias(fc.nat());

/** Changes a file's bytes. It may borrow from `other`, a file of any format. */
type Damage = (bytes: Buffer, other: Buffer) => Buffer;

const spliced = (bytes: Buffer, at: number, removed: number, added: Uint8Array) => {
  const start = at % (bytes.length + 1);
  return Buffer.concat([bytes.subarray(0, start), added, bytes.subarray(start + removed)]);
};

const inText = (bytes: Buffer, edit: (text: string) => string) => Buffer.from(edit(bytes.toString('latin1')), 'latin1');

/** Replaces one match, so that the syntax around it still parses and the value reaches the code behind. */
const replacing = (pattern: RegExp) =>
  fc.tuple(place, fc.constantFrom(...AWKWARD_TOKENS)).map(([at, token]): Damage => (bytes) => {
    const matches = [...bytes.toString('latin1').matchAll(pattern)];
    const match = matches.at(at % matches.length);
    return match ? spliced(bytes, match.index, match[0].length, Buffer.from(token)) : bytes;
  });

const movingLine = fc.tuple(place, place, fc.nat(1), fc.nat(2)).map(
  ([from, to, removed, copies]): Damage =>
    (bytes) =>
      inText(bytes, (text) => {
        const lines = text.split('\n');
        const line = lines[from % lines.length];
        lines.splice(from % lines.length, removed);
        return lines.toSpliced(to % (lines.length + 1), 0, ...Array<string>(copies).fill(line)).join('\n');
      }),
);

const marks = fc.string({ unit: fc.constantFrom(...'0199,;.:-+e"\' \t\r\nTZ/\\[]{}()'), maxLength: 4 });

/** Often turns a digit into another, which only a checksum shows. */
export const flippedBit = fc.tuple(place, fc.nat(7)).map(
  ([at, bit]): Damage =>
    (bytes) =>
      Buffer.from(bytes.map((byte, index) => (index === at % bytes.length ? byte ^ (1 << bit) : byte))),
);

export const anyDamage: fc.Arbitrary<Damage> = fc.oneof(
  flippedBit,
  fc.tuple(place, fc.nat(3), marks).map(
    ([at, removed, text]): Damage =>
      (bytes) =>
        spliced(bytes, at, removed, Buffer.from(text)),
  ),
  fc.tuple(place, fc.nat(255)).map(
    ([at, byte]): Damage =>
      (bytes) =>
        spliced(bytes, at, 1, Uint8Array.of(byte)),
  ),
  fc.tuple(place, fc.constantFrom(...AWKWARD_INTEGERS)).map(
    ([at, integer]): Damage =>
      (bytes) =>
        spliced(bytes, at, integer.length, integer),
  ),
  place.map(
    (at): Damage =>
      (bytes) =>
        spliced(bytes, at, Infinity, new Uint8Array()),
  ),
  fc.tuple(place, place, fc.nat(400), fc.nat(400)).map(
    ([at, from, removed, length]): Damage =>
      (bytes, other) =>
        spliced(bytes, at, removed, other.subarray(from % (other.length + 1)).subarray(0, length)),
  ),
  replacing(/[\w.-]+/g),
  replacing(/"[^"\n]*"|\[[^[\]\n]*\]|\{[^{}\n]*\}/g),
  movingLine,
);
