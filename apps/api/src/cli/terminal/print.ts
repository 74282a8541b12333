import { wrapAnsi } from 'fast-wrap-ansi';
import { styleText } from 'node:util';

/** All that could move the cursor, start an escape sequence or reorder a line. */
const STEERING = /[^\P{Cc}\n\t]|\p{Bidi_Control}/gu;
const MOST_PROSE_COLUMNS = 100;

export const CLEAR_LINE = '\r\x1b[K';

/** Set while a progress bar holds the last line of standard error. */
export const lastLine = { isTaken: false };

/** Users' text must not steer the terminal, so every command prints through this file. */
export function harmless(text: string): string {
  return text.replaceAll('\r\n', '\n').replace(STEERING, '\uFFFD');
}

export function columnsOf(stream: NodeJS.WriteStream): number {
  return stream.columns || 80;
}

type Style = 'bold' | 'dim' | 'yellow';

/** For standard output. A pipe gets no escape code, whatever FORCE_COLOR says. */
export function paint(style: Style | undefined, text: string): string {
  const isWanted = style && process.stdout.isTTY && !process.env.NO_COLOR && process.stdout.hasColors();
  return isWanted ? styleText(style, text, { validateStream: false }) : text;
}

export function print(text = '', style?: Style): void {
  process.stdout.write(`${paint(style, harmless(text))}\n`);
}

function wrapped(text: string, indent = ''): string {
  if (!process.stdout.isTTY) return text;
  const columns = Math.min(MOST_PROSE_COLUMNS, columnsOf(process.stdout)) - indent.length;
  return wrapAnsi(harmless(text), columns, { hard: true }).replaceAll('\n', `\n${indent}`);
}

/** Sentences, which a terminal gets wrapped between words. */
export function printProse(text: string, style?: Style): void {
  print(wrapped(text), style);
}

export function printWarning(text: string): void {
  print(wrapped(`Warning: ${text}`, '  '), 'yellow');
}

/** Those that are set, each as name=value. */
export function printSettings(settings: object): void {
  const words = Object.entries(settings).flatMap(([name, value]) =>
    value === null ? [] : `${name}=${typeof value === 'string' ? value : JSON.stringify(value)}`,
  );
  printProse(`Settings: ${words.join(' ')}`);
}

/** JSON escapes only some control characters by itself. */
export function printJson(value: unknown): void {
  const escape = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  print(JSON.stringify(value, null, 2).replace(STEERING, escape));
}

/** To standard error: what is for the person, and not part of the result. */
export function inform(text: string): void {
  process.stderr.write(`${lastLine.isTaken ? CLEAR_LINE : ''}${harmless(text)}\n`);
}
