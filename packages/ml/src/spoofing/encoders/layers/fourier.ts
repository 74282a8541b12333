/**
 * The discrete Fourier transform at some frequencies, as a matrix of [2 x frequencies, events]: the rows that give the
 * real parts, then those that give the imaginary parts. Windows are short, and tfjs has no gradient for its own.
 */
export function fourierRows(events: number, frequencies: readonly number[]): number[][] {
  return [Math.cos, Math.sin].flatMap((wave) =>
    frequencies.map((frequency) =>
      Array.from({ length: events }, (_, at) => wave((-2 * Math.PI * frequency * at) / events)),
    ),
  );
}
