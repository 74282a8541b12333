import { FileFault, UNDECODED, type Place } from '../importing/file-faults.js';
import { MAX_HEADER_LINE } from '../importing/limits.js';
import { quote } from '../wording.js';

/** Unknown columns are ignored, so an unreadable name could hide the one that tells stocks apart. */
export function checkNamesAreText(names: readonly string[], place: Place): void {
  const unreadable = names.find((name) => name.includes(UNDECODED));
  if (unreadable) throw new FileFault(place, `${quote(unreadable)} cannot be read.`);
}

/** Where no format knows a file's header, this is the likeliest cause: a line of three or more names, and no number. */
export function checkForUnreadableHeader(file: string, firstLines = ''): void {
  for (const [index, line] of firstLines.split('\n', MAX_HEADER_LINE).entries()) {
    const cells = line.split(/[,;\t|]/).filter((cell) => cell.trim() !== '');
    const isHeader = cells.length >= 3 && !cells.some((cell) => /(^|:)[ "]*\d[\d.]*[ "]*$/.test(cell));
    if (isHeader) checkNamesAreText(cells, { file, line: index + 1 });
  }
}
