import { clamp } from '../ui/numbers';

export type Rgb = readonly [red: number, green: number, blue: number];

/** Viridis, by van der Walt and Smith (CC0). It grows lighter all the way, so it reads in grey too. */
const SEQUENTIAL = [0x440154, 0x472d7b, 0x3b528b, 0x2c728e, 0x21918c, 0x28ae80, 0x5ec962, 0xaddc30, 0xfde725];
/** Orange and blue, which colour-blind readers can tell apart. */
const DIVERGING = [0x8a3b00, 0xd9741f, 0xf5bf8e, 0xf2f2f0, 0x9ccbe8, 0x3a8fc7, 0x084a80];

function along(stops: readonly number[], share: number): Rgb {
  const place = clamp(share || 0, 0, 1) * (stops.length - 1);
  const at = Math.min(Math.floor(place), stops.length - 2);
  const channel = (shift: number): number => {
    const [from, to] = [(stops[at] >> shift) & 255, (stops[at + 1] >> shift) & 255];
    return Math.round(from + (to - from) * (place - at));
  };
  return [channel(16), channel(8), channel(0)];
}

/** From 0 to 1. Both scales are the same in every theme, so pixels painted with them can be saved as they are. */
export const sequentialRgb = (share: number): Rgb => along(SEQUENTIAL, share);

/** From −1 (orange) through 0 (pale) to 1 (blue). */
export const divergingRgb = (signedShare: number): Rgb => along(DIVERGING, (signedShare + 1) / 2);

export function hexOf(colour: Rgb): string {
  return `#${colour.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
}

/** Black or white, whichever has more contrast on the colour: at least 4.5 to 1, by WCAG's measure. */
export function inkOn(colour: Rgb): string {
  const [red, green, blue] = colour.map((channel) =>
    channel <= 10 ? channel / 255 / 12.92 : ((channel / 255 + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.179 ? '#000000' : '#ffffff';
}
