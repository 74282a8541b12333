import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { savedFile } from './browser.fixture.js';

const PAPER_WIDTH_PX = 736;

/** Saves a chart under the pointer and again from a dark phone, and expects one figure that stands alone. */
export async function expectSavedForPaper(page: Page, label: string, words: string[]) {
  const figure = page.getByRole('figure', { name: label });
  await figure.hover();
  // With the keyboard, so that the pointer's cursor and tooltip stay on the chart.
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    figure.getByRole('button', { name: 'as SVG' }).press('Enter'),
  ]);
  const svg = Buffer.concat(await (await download.createReadStream()).toArray()).toString();
  expect(svg).not.toMatch(/var\(|class=|rgb|okl|currentcolor|light-dark|Inter\b|<style|<foreignObject/i);
  const parsed = await page.evaluate((text) => {
    const { documentElement: root } = new DOMParser().parseFromString(text, 'image/svg+xml');
    return { width: root.getAttribute('width'), text: root.querySelector('parsererror') ? '' : root.textContent };
  }, svg);
  expect(Number(parsed.width)).toBe(PAPER_WIDTH_PX);
  for (const word of words) expect(parsed.text).toContain(word);

  const viewport = page.viewportSize()!;
  await page.setViewportSize({ width: 360, height: 700 });
  await page.emulateMedia({ colorScheme: 'dark' });
  expect(String(await savedFile(page, label, 'SVG'))).toBe(svg);

  const png = await savedFile(page, label, 'PNG');
  expect(png.readUInt32BE(16)).toBe((PAPER_WIDTH_PX * 300) / 96);
  const inked = await page.evaluate(async (base64) => {
    const image = Object.assign(new Image(), { src: `data:image/png;base64,${base64}` });
    await image.decode();
    const context = new OffscreenCanvas(image.width, image.height).getContext('2d')!;
    context.drawImage(image, 0, 0);
    const { data } = context.getImageData(0, 0, image.width, image.height);
    return { corner: [...data.slice(0, 4)], hasInk: data.some((channel) => channel < 60) };
  }, png.toString('base64'));
  expect(inked).toEqual({ corner: [255, 255, 255, 255], hasInk: true });
  await page.setViewportSize(viewport);
  await page.emulateMedia({ colorScheme: 'light' });
}
