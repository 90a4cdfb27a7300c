import sharp from 'sharp';

export const svg = (body) => `<svg xmlns="http://www.w3.org/2000/svg" width="600" height="600">${body}</svg>`;
export const PAPER = '<rect width="600" height="600" fill="white"/>';
export async function pixelsOf(image) {
  const { data, info } = await sharp(await image.toBuffer())
    .ensureAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });
  return { width: info.width, height: info.height, data };
}
export const drawn = (body) => pixelsOf(sharp(Buffer.from(svg(body))).png());
