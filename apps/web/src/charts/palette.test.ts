import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { divergingRgb, inkOn, sequentialRgb } from './colour-scales';

/** Machado, Oliveira and Fernandes (2009), at full severity. They act on linear RGB. */
const SIGHTS = {
  usual: [1, 0, 0, 0, 1, 0, 0, 0, 1],
  protanopia: [0.152286, 1.052583, -0.204868, 0.114503, 0.786281, 0.099216, -0.003882, -0.048116, 1.051998],
  deuteranopia: [0.367322, 0.860646, -0.227968, 0.280085, 0.672501, 0.047413, -0.01182, 0.04294, 0.968881],
  tritanopia: [1.255528, -0.076749, -0.178779, -0.078411, 0.930809, 0.147602, 0.004733, 0.691367, 0.3039],
};
const TO_CONES = [0.412221, 0.536333, 0.051446, 0.211903, 0.6807, 0.107397, 0.088302, 0.281719, 0.629979];
const TO_OKLAB = [0.210454, 0.793618, -0.004072, 1.977998, -2.428592, 0.450594, 0.025904, 0.782772, -0.808676];
/** In Oklab, where about 0.02 can just be noticed. */
const CLEARLY_APART = 0.07;

const TOKENS = readFileSync(new URL('../styles/tokens.css', import.meta.url), 'utf8');
const SHARES = Array.from({ length: 21 }, (_, at) => at / 20);

const times = (matrix, [x, y, z]) => [0, 3, 6].map((at) => matrix[at] * x + matrix[at + 1] * y + matrix[at + 2] * z);
const linear = (rgb) => rgb.map((value) => (value <= 10 ? value / 3294.6 : ((value / 255 + 0.055) / 1.055) ** 2.4));
const parse = (hex) => [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16));

function seen(rgb, sight) {
  const clamped = times(sight, linear(rgb)).map((value) => Math.min(1, Math.max(0, value)));
  return times(TO_OKLAB, times(TO_CONES, clamped).map(Math.cbrt));
}

const distance = (a, b, sight) => Math.hypot(...seen(a, sight).map((value, at) => value - seen(b, sight)[at]));

function tokens(names: string, theme: number) {
  const found = [...TOKENS.matchAll(new RegExp(`--(${names}): light-dark\\((#\\w+), (#\\w+)\\)`, 'g'))];
  expect(found.length).toBeGreaterThan(1);
  return found.map(([, name, ...hexes]) => ({ name, rgb: parse(hexes[theme]) }));
}

describe.each(Object.entries(SIGHTS))('with %s sight', (_, sight) => {
  test.each(['model-[\\w-]+', 'bid|ask'])('the colours of %s are told apart in both themes', (names) => {
    const confused = [0, 1].flatMap((theme) =>
      tokens(names, theme).flatMap((a, at, all) =>
        all.slice(at + 1).flatMap((b) => (distance(a.rgb, b.rgb, sight) < CLEARLY_APART ? [[theme, a, b]] : [])),
      ),
    );
    expect(confused).toEqual([]);
  });

  test('the sequential scale grows lighter all the way', () => {
    const lightness = SHARES.map((share) => seen(sequentialRgb(share), sight)[0]);
    expect(lightness).toEqual(lightness.toSorted((a, b) => a - b));
  });

  test('the diverging scale shows the sign', () => {
    for (const share of SHARES.filter((share) => share >= 0.25)) {
      expect(distance(divergingRgb(share), divergingRgb(-share), sight)).toBeGreaterThan(CLEARLY_APART);
    }
  });
});

test('figures can be read on every colour of the scales', () => {
  const glow = (rgb) => 0.05 + times([0.2126, 0.7152, 0.0722], linear(rgb))[0];
  for (const colour of SHARES.flatMap((share) => [sequentialRgb(share), divergingRgb(share), divergingRgb(-share)])) {
    const [dark, light] = [glow(colour), glow(parse(inkOn(colour)))].sort((a, b) => a - b);
    expect(light / dark).toBeGreaterThan(4.5);
  }
});
