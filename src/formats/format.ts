import type { FormatTraits, Plain } from '../model/options/option.js';
import type { PLOTTING } from '../model/options/plotting.js';
import type { Pixels } from '../model/pixels.js';
import type { Drawing } from '../render/compose.js';
import type { Brush } from '../render/paint.js';
import type { Scene } from '../render/scene.js';
import type { Chunks } from '../support/chunks.js';
import { badInput } from '../support/errors.js';
import type { Message } from '../support/messages.js';

/** A canvas to paint on. Its pixels are RGBA, with the colours multiplied by their alpha. */
export interface Surface {
  readonly brush: Brush & Pick<CanvasRenderingContext2D, 'save' | 'restore' | 'translate' | 'fillRect' | 'clearRect'>;
  pixels(): Uint8Array;
}

export interface ImageSettings {
  readonly type: 'jpeg' | 'webp' | 'tiff' | 'gif';
  /** The encoder's own options. */
  readonly options: object;
  /** With a resolution, the image is tagged with it and with sRGB. */
  readonly dpi?: number;
}

/** What the writers need from the platform. */
export interface Encoders {
  /** A file of the package, by its path there. */
  asset(path: string): Promise<Uint8Array>;
  canvas(width: number, height: number, withFonts: boolean): Surface;
  crc32(bytes: Uint8Array): number;
  deflate(bytes: Uint8Array, level?: number): Uint8Array;
  /** Compresses bands as one stream. A band may be reused once the one after next is asked for. */
  deflateBands(bands: Iterable<Uint8Array>, level: number): AsyncIterable<Uint8Array>;
  /** A browser has none. */
  readonly native?: NativeEncoders;
}

export interface NativeEncoders {
  /** Encodes a PNG file, or plain pixels, in another format. */
  encodeImage(image: Uint8Array | Pixels, settings: ImageSettings): Promise<Uint8Array>;
  /** Throws where no video can be made, and tells where only a poor one can. */
  checkVideo(): Promise<Message[]>;
  encodeVideo(frames: Iterable<Uint8Array>, size: readonly number[], rate: number): AsyncIterable<Uint8Array>;
}

export function nativeOf({ native }: Encoders): NativeEncoders {
  if (native) return native;
  throw badInput('missing', 'A browser cannot make this format. Save a PNG, and give that to <render>.');
}

export interface WriteContext {
  readonly encoders: Encoders;
  readonly title: string;
  /** The artwork to carry, in its embedded form. */
  readonly tour?: () => string;
  /** The length of an animation. */
  readonly seconds?: number;
  readonly plotting?: Plain<typeof PLOTTING>;
}

export interface SizeLimits {
  /** The longest side in pixels, the most pixels in all, and the longest side in inches. */
  readonly side?: number;
  readonly pixels?: number;
  readonly inches?: number;
}

export interface Format extends FormatTraits {
  readonly name: string;
  /** The first is the usual one. */
  readonly extensions: readonly string[];
  readonly mediaType: string;
  readonly limits?: SizeLimits;
  /** It takes the native encoders. */
  readonly isNative?: true;
  /** Writes a still picture. A format with this can hold charts too. */
  readonly fromScene?: (scene: Scene, context: WriteContext) => Chunks;
  /** Writes what needs the order of winding: an animation, or a list of positions. */
  readonly fromDrawing?: (drawing: Drawing, context: WriteContext) => Chunks;
}
