import type { Decoded } from '../../../make/host.js';
import { linkedPictureNotice } from '../../../mask/decode/kinds.js';
import { gridOver } from '../../../mask/image/boxes.js';
import type { InputFile } from '../../../support/input-file.js';
import { quoted } from '../../../support/words.js';
import { pixelsDrawn, reducedSize } from './canvas.js';

/** Unlike `DOMParser`, this takes bytes, and so heeds the encoding that the file declares. */
function documentIn(bytes: Uint8Array): Promise<Document | null> {
  const address = URL.createObjectURL(new Blob([bytes as BlobPart], { type: 'image/svg+xml' }));
  const request = new XMLHttpRequest();
  request.open('GET', address);
  request.send();
  return new Promise((resolve) => {
    request.onloadend = () => {
      URL.revokeObjectURL(address);
      resolve(request.responseXML);
    };
  });
}

/** Draws an SVG as a browser shows it in an `img`: without its scripts, and without fetching anything. */
export async function drawSvg({ path, bytes }: Pick<InputFile, 'path' | 'bytes'>, side?: number): Promise<Decoded> {
  const svg = (await documentIn(bytes))?.documentElement;
  if (!(svg instanceof SVGSVGElement)) throw new Error('not an SVG');
  const box = svg.viewBox.baseVal;
  const [across, down] = box?.width
    ? [box.width, box.height]
    : [svg.width, svg.height].map((length) =>
        length.baseVal.unitType === SVGLength.SVG_LENGTHTYPE_PERCENTAGE ? 1000 : length.baseVal.value,
      );
  const size = reducedSize(gridOver({ left: 0, top: 0, width: across, height: down }, side ?? Math.max(across, down)));
  if (!box?.width) svg.setAttribute('viewBox', `0 0 ${across} ${down}`);
  svg.setAttribute('width', String(size.width));
  svg.setAttribute('height', String(size.height));
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([new XMLSerializer().serializeToString(svg)], { type: 'image/svg+xml' }));
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const links = [...svg.querySelectorAll<SVGImageElement>('image, use')].map(({ href }) => href.baseVal.trim());
  const link = links.find((address) => /^(?!#|data:)./i.test(address));
  return {
    ...pixelsDrawn(image, size),
    isVector: true,
    messages: link ? [linkedPictureNotice(quoted(path), link)] : [],
  };
}
