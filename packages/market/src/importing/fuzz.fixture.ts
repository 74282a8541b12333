import * as fc from 'fast-check';
import { InputError } from '../errors.js';
import { fi2010Sample } from '../formats/fi-2010/sample.fixture.js';
import { SAMPLES, type SampleFile } from '../formats/samples.fixture.js';
import { anyDamage } from './damage.fixture.js';
import { fileOf, HEADER, read } from './read-books.fixture.js';

const alone = (name: string, content: string) => ({ file: { name, content: Buffer.from(content) }, companions: [] });

const FUZZED: { file: SampleFile; companions: SampleFile[] }[] = [
  ...SAMPLES,
  alone(fi2010Sample(2).name, fi2010Sample(2).text),
  alone(
    'resaved.csv',
    'Books\r\nDate;Time;Ask;Ask Qty;Bid;Bid Qty\r\n01/02/2024;9:30 AM;"2,5";1.000;2;5\r\n13/02/2024;093000;3;1;2;1',
  ),
  alone('times.csv', `${HEADER}\n1700000000123,1e1,5,9.5,5\n20231115T093000+0800,10,5,9.5,5\n`),
];

/** The files of an import, the first of which is a damaged sample of some format. */
export const damagedImport: fc.Arbitrary<SampleFile[]> = fc
  .tuple(fc.nat(FUZZED.length - 1), fc.nat(FUZZED.length - 1), fc.array(anyDamage, { minLength: 1, maxLength: 3 }))
  .map(([own, other, damages]) => {
    const { file, companions } = FUZZED[own];
    const content = damages.reduce((bytes, damage) => damage(bytes, FUZZED[other].file.content), file.content);
    return [{ name: file.name, content }, ...companions];
  });

function checkWhole({ events, days, blocks, queueBlocks, eventBlocks }: Awaited<ReturnType<typeof read>>) {
  for (const { symbol, stream, day, ticks } of days) {
    const own = events.filter((each) => each.type === 'block');
    const parts = own.filter((block) => block.symbol === symbol && block.stream === stream && block.day === day);
    const stored = parts.reduce((sum, block) => sum + block.ticks, 0);
    if (stored !== ticks || ticks === 0) throw new Error(`A day of ${ticks} ticks has ${stored} in its blocks.`);
  }
  for (const { offsetsNs } of [...blocks, ...queueBlocks, ...eventBlocks]) {
    if (!offsetsNs.every((ns, tick) => ns >= (offsetsNs[tick - 1] ?? 0))) throw new Error('A block is out of order.');
  }
}

/** What the files store, or 'refused' for an InputError. Any other error is thrown, as is a result that does not add up. */
export async function outcome(files: SampleFile[], chunkBytes?: number) {
  try {
    const result = await read(files.map(({ name, content }) => fileOf(content, name, chunkBytes)));
    checkWhole(result);
    return result.events.filter(({ type }) => type !== 'progress');
  } catch (error) {
    if (error instanceof InputError) return 'refused';
    throw error;
  }
}
