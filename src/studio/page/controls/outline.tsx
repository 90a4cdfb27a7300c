import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { gridOver, wholeOf } from '../../../mask/image/boxes.js';
import { maskWhere } from '../../../mask/image/morphology.js';
import { MATTE_SIDE } from '../../../mask/subject/matte.js';
import type { Mask, Point } from '../../../model/board.js';
import { pathOfFile } from '../host/paths.js';
import { outlineOf, pictureOf } from '../making/making.js';
import { subjectOption } from '../making/request.js';
import { type Draft, sourceKey } from '../state/draft.js';
import { setPhoto } from '../state/editing.js';
import { keepFile } from '../state/files.js';
import { attempt } from '../state/state.js';

export type Brush = 'add' | 'remove';

/** The brush's width, as a share of the photograph's longer side. */
const BRUSH_WIDTH = 0.06;

/** The subject as a mask's file: opaque where the cover is not. */
async function maskFile(cover: HTMLCanvasElement): Promise<File> {
  const mask = new OffscreenCanvas(cover.width, cover.height);
  const context = mask.getContext('2d') as OffscreenCanvasRenderingContext2D;
  context.fillRect(0, 0, mask.width, mask.height);
  context.globalCompositeOperation = 'destination-out';
  context.drawImage(cover, 0, 0);
  return new File([await mask.convertToBlob()], 'outline.png');
}

function coverGround(cover: HTMLCanvasElement, { width, height, on }: Mask): void {
  const data = new Uint8ClampedArray(4 * on.length).map((_, at) => 255 * (1 - on[at >> 2]));
  Object.assign(cover, { width, height }).getContext('2d')?.putImageData(new ImageData(data, width), 0, 0);
}

/** A pale cover over all of a photograph that is not its subject. With a brush, a drag changes it. */
export function Outline({ draft, brush }: { draft: Draft; brush?: Brush }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const subject = subjectOption(draft);
  // The cover already shows a mask that was painted on it, and the next stroke may have begun.
  const painted = useRef<string | undefined>(undefined);
  const [isReady, setReady] = useState(false);
  useEffect(() => {
    if (subject !== undefined && subject === painted.current) return;
    let isWanted = true;
    painted.current = undefined;
    setReady(false);
    void Promise.all([outlineOf(draft).catch(() => undefined), pictureOf(draft.source)]).then(
      ([outline, photo]) => {
        if (!isWanted || !canvas.current) return;
        coverGround(canvas.current, outline ?? maskWhere(gridOver(wholeOf(photo), MATTE_SIDE), () => true));
        setReady(true);
      },
      () => undefined,
    );
    return () => {
      isWanted = false;
    };
  }, [sourceKey(draft.source), subject, draft.photo?.crop]);

  const paint = (event: PointerEvent): void => {
    event.stopPropagation();
    const cover = canvas.current as HTMLCanvasElement;
    const context = cover.getContext('2d');
    if (!context || !isReady) return;
    const box = cover.getBoundingClientRect();
    const placeOf = ({ clientX, clientY }: PointerEvent): Point => [
      ((clientX - box.left) * cover.width) / box.width,
      ((clientY - box.top) * cover.height) / box.height,
    ];
    Object.assign(context, {
      globalCompositeOperation: brush === 'add' ? 'destination-out' : 'source-over',
      strokeStyle: '#ffffff',
      lineWidth: BRUSH_WIDTH * Math.max(cover.width, cover.height),
      lineCap: 'round',
    });
    let last = placeOf(event);
    const strokeTo = (now: PointerEvent): void => {
      context.beginPath();
      // A line of no length would leave no dot.
      context.moveTo(last[0] + 0.01, last[1]);
      last = placeOf(now);
      context.lineTo(...last);
      context.stroke();
    };
    strokeTo(event);
    cover.setPointerCapture(event.pointerId);
    cover.onpointermove = strokeTo;
    cover.onpointerup = cover.onpointercancel = () => {
      cover.onpointermove = cover.onpointerup = cover.onpointercancel = null;
      void attempt(async () => {
        const mask = await keepFile(await maskFile(cover));
        painted.current = pathOfFile(mask);
        setPhoto({ subject: mask });
      });
    };
  };
  return (
    <canvas
      ref={canvas}
      class="cover"
      aria-label="The subject's outline"
      aria-busy={!isReady}
      data-brush={brush}
      onPointerDown={brush && paint}
    />
  );
}
