// Independent readers of what the product writes.
import { getDocument, OPS } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { PNG } from 'pngjs';

const MM = 25.4 / 72;

export function readPng(bytes) {
  const { width, height, data } = PNG.sync.read(bytes);
  return {
    width,
    height,
    at: (x, y) => [...data.subarray(4 * (Math.floor(y) * width + Math.floor(x))).subarray(0, 4)],
  };
}

function pathsIn({ fnArray, argsArray }) {
  return fnArray.flatMap((operator, i) => {
    if (operator !== OPS.constructPath) return [];
    const [kinds, values] = argsArray[i];
    const lines = [];
    let at = 0;
    for (const kind of kinds.filter((each) => each !== OPS.closePath)) {
      at += kind === OPS.curveTo ? 6 : 2;
      if (kind === OPS.moveTo) lines.push([]);
      lines.at(-1).push([values[at - 2] * MM, values[at - 1] * MM]);
    }
    return [{ lines, curved: kinds.includes(OPS.curveTo) }];
  });
}

/** Each page's size, text and paths, in millimetres from the top left. */
export async function readPdf(bytes) {
  const pdf = await getDocument({ data: new Uint8Array(bytes), verbosity: 0 }).promise;
  const pages = [];
  for (let number = 1; number <= pdf.numPages; number++) {
    const page = await pdf.getPage(number);
    const [, , width, height] = page.view.map((points) => points * MM);
    const operators = await page.getOperatorList();
    const { items } = await page.getTextContent();
    const texts = items
      .filter(({ str }) => str.trim())
      .map(({ str, transform }) => ({
        text: str,
        x: transform[4] * MM,
        y: height - transform[5] * MM,
        points: Math.abs(transform[0]),
      }));
    const hasImage = operators.fnArray.includes(OPS.paintImageXObject);
    pages.push({
      width,
      height,
      texts,
      text: texts.map(({ text }) => text).join(' '),
      paths: pathsIn(operators),
      hasImage,
    });
  }
  return pages;
}

/** The text of a QR code in a picture. */
export async function readCode(picture) {
  const [{ default: sharp }, { default: decode }] = await Promise.all([import('sharp'), import('jsqr')]);
  const { data, info } = await sharp(picture).ensureAlpha().raw().toBuffer({ resolveWithObject: true });
  return decode(new Uint8ClampedArray(data), info.width, info.height)?.data;
}
