import { Refusal } from '../errors.js';
import { CommandError } from './command-error.js';
import { Interruption } from './interrupt.js';
import { buildProgram } from './program.js';
import { inform } from './terminal/print.js';

// A reader such as `head` may leave before the output ends, and so may the terminal.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE' && error.code !== 'EIO') throw error;
  });
}

try {
  await buildProgram().parseAsync();
} catch (error) {
  if (error instanceof Interruption) {
    // A terminal has echoed ^C on this line.
    inform(process.stderr.isTTY ? `\n${error.message}` : error.message);
    process.exit(error.exitCode);
  }
  const isFileProblem = error instanceof Error && 'syscall' in error;
  if (!(error instanceof CommandError || error instanceof Refusal || isFileProblem)) throw error;
  inform(`lobscope: ${error.message}`);
  process.exitCode = 1;
}
