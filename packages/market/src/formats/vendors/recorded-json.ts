import { parse } from 'lossless-json';
import { InputError } from '../../errors.js';
import { keyOf } from '../../tables/column-names.js';
import { quote } from '../../wording.js';

/** A JSON object's values by their keys in the form of `keyOf`. Numbers are text, so that none loses digits. */
export type Fields = ReadonlyMap<string, unknown>;

const MAX_ENVELOPES = 3;
const [MAX_KEY_CHARACTERS, MAX_CACHED_KEYS] = [100, 1000];

/** The parts of a Python literal that JSON spells differently, and the strings that must be left alone. */
const PYTHON_TOKEN =
  /"(?:[^"\\]|\\.)*"?|'((?:[^'\\]|\\.)*)'?|(?<=[{,] ?)\d+(?=:)|[()]|\b(?:None|True|False|nan|NaN)\b/g;
const JSON_TOKENS: Record<string, string> = {
  '(': '[',
  ')': ']',
  None: 'null',
  nan: 'null',
  NaN: 'null',
  True: 'true',
  False: 'false',
};

function respell(token: string, singleQuoted: string | undefined): string {
  return token.startsWith('"') ? token : (JSON_TOKENS[token] ?? JSON.stringify(singleQuoted ?? token));
}

/** Also reads what Python prints for lists, tuples and dictionaries, as pandas does into a CSV cell. */
export function parseJson(text: string): unknown {
  try {
    const json = /['(]|None|nan|NaN|[{,] ?\d+:/.test(text) ? text.replace(PYTHON_TOKEN, respell) : text;
    return parse(json, null, (digits) => digits);
  } catch {
    // Too deep a nesting is a RangeError, and any other fault a SyntaxError.
    throw new InputError(`${quote(text)} is not whole JSON. If it is cut off or is not data, remove its line.`);
  }
}

/** A recording repeats a few names millions of times. */
const keys = new Map<string, string>();

function cachedKeyOf(name: string): string {
  let key = keys.get(name);
  if (key === undefined) {
    key = keyOf(name.slice(0, MAX_KEY_CHARACTERS));
    if (keys.size === MAX_CACHED_KEYS) keys.clear();
    if (name.length <= MAX_KEY_CHARACTERS) keys.set(name, key);
  }
  return key;
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Recorders wrap a message, as in {"time": …, "data": {…}}, so objects within it are opened. Outer keys win. */
export function fieldsOf(object: Record<string, unknown>, envelopes = MAX_ENVELOPES): Fields {
  const fields = new Map<string, unknown>();
  for (const [name, value] of Object.entries(object)) {
    if (!isObject(value)) fields.set(cachedKeyOf(name), value);
    else if (envelopes > 0) {
      for (const [key, inner] of fieldsOf(value, envelopes - 1)) if (!fields.has(key)) fields.set(key, inner);
    }
  }
  return fields;
}

/** Blank where there is no value. */
export function textOf(value: unknown): string {
  if (value === null || value === undefined) return '';
  return typeof value === 'string' ? value : JSON.stringify(value).slice(0, 100);
}
