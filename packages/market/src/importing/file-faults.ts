import { InputError } from '../errors.js';
import { quote } from '../wording.js';

/** What a decoder puts for bytes that are not text in its encoding. */
export const UNDECODED = '\uFFFD';

const ENCODING_ADVICE =
  `Each ${UNDECODED} stands for bytes that are not valid in the encoding that was used, which is UTF-8 unless you name ` +
  'another: give --encoding gbk, big5, windows-1252 or the like.';

export function damaged(kind: string, detail: string): InputError {
  return new InputError(`The ${kind} data is cut off or damaged (${detail}). Copy or download the file again.`);
}

export interface Place {
  readonly file: string;
  readonly line?: number;
  readonly column?: string;
}

/** An error whose message already says where the fault is. Any that shows undecoded text also says what to do about it. */
export class FileFault extends InputError {
  constructor({ file, line, column }: Place, cause: string) {
    const place = [file, line && `line ${line}`, column && `column ${quote(column)}`].filter(Boolean).join(', ');
    const needsAdvice = cause.includes(UNDECODED) && !cause.includes('--encoding');
    super(needsAdvice ? `${place}: ${cause} ${ENCODING_ADVICE}` : `${place}: ${cause}`);
  }
}

/** Readers of cells and rows know what is wrong, and their callers know where. */
export function locate(error: unknown, place: Place): unknown {
  return error instanceof InputError && !(error instanceof FileFault) ? new FileFault(place, error.message) : error;
}
