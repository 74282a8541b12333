import { InputError } from '../errors.js';

const MAX_SHOWN_CHARACTERS = 60;

/** Text from a file, made safe and short enough for a message. */
export function quote(text: string): string {
  return JSON.stringify(text.length > MAX_SHOWN_CHARACTERS ? `${text.slice(0, MAX_SHOWN_CHARACTERS)}…` : text);
}

export interface Place {
  readonly file: string;
  readonly line?: number;
  readonly column?: string;
}

/** An error whose message already says where the fault is. */
export class FileFault extends InputError {
  constructor({ file, line, column }: Place, cause: string) {
    const place = [file, line && `line ${line}`, column && `column ${quote(column)}`].filter(Boolean).join(', ');
    super(`${place}: ${cause}`);
  }
}

/** Readers of cells and rows know what is wrong, and their callers know where. */
export function locate(error: unknown, place: Place): unknown {
  return error instanceof InputError && !(error instanceof FileFault) ? new FileFault(place, error.message) : error;
}
