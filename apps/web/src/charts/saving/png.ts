/** 300 dots an inch, where CSS has 96. */
const SCALE = 300 / 96;
/** The signature and the header chunk. */
const HEAD_BYTES = 33;
/** A `pHYs` chunk for 11,811 dots a metre, with its checksum. It tells LaTeX and Word the picture's size. */
const RESOLUTION = Uint8Array.from('000000097048597300002e2300002e230178a53f76'.match(/../g)!, (hex) =>
  Number.parseInt(hex, 16),
);

export async function toPng(svg: string): Promise<Blob> {
  const image = new Image();
  // The content security policy allows images from `data:` addresses, and not from `blob:` ones.
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const canvas = document.createElement('canvas');
  canvas.width = Math.floor(image.naturalWidth * SCALE);
  canvas.height = Math.floor(image.naturalHeight * SCALE);
  canvas.getContext('2d')?.drawImage(image, 0, 0, image.naturalWidth * SCALE, image.naturalHeight * SCALE);
  const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!png) throw new Error('The chart is too large for a PNG. Save it as SVG.');
  return new Blob([png.slice(0, HEAD_BYTES), RESOLUTION, png.slice(HEAD_BYTES)], { type: png.type });
}
