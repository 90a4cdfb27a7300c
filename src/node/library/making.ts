// The library's functions in Node. Each checks its options, and calls the pipeline with the host for Node.

import { makeArtwork as makeWithHost, type PortraitOptions } from '../../make/artwork.js';
import { withPool } from '../../make/host.js';
import { applyLook, prepareLook } from '../../make/look.js';
import { checkLookOptions, type LookOptions } from '../../make/read/look.js';
import { maskNamed } from '../../make/read/mask.js';
import { readGuide } from '../../make/read/pictures.js';
import { styleIn } from '../../make/read/style-file.js';
import type { MakeOptions, Source } from '../../make/request.js';
import { checkedSteps, poolFor } from '../../make/tour.js';
import { planVariations, type VariationOptions } from '../../make/variations.js';
import { splitFontPath } from '../../mask/lettering/styles.js';
import type { MaskOptions, ReadMask } from '../../mask/mask.js';
import type { Artwork } from '../../model/artwork.js';
import type { Mask } from '../../model/board.js';
import { isFaceName } from '../../model/look/face.js';
import type { StyleOptions } from '../../model/look/look.js';
import { READING } from '../../model/options/board.js';
import { checked, type Given } from '../../model/options/option.js';
import { CORES } from '../../model/options/search.js';
import type { Photograph, Pixels } from '../../model/pixels.js';
import type { SolveOptions } from '../../model/request.js';
import { drawingOf, sceneFrom, styleFor } from '../../render/compose.js';
import type { Scene } from '../../render/scene.js';
import type { Drawable } from '../../render/strings/polylines.js';
import type { Typesetter } from '../../render/type/caption.js';
import { faceFrom, typesetterOf } from '../../render/type/typesetter.js';
import { type RunOptions, run } from '../../support/steps.js';
import { inputFile, nodeHost } from '../host.js';
import { nodeFonts } from '../lettering.js';
/** Makes an artwork from a mask, lettering or a photograph, as the command does short of saving and drawing it. */
export function makeArtwork(source: Source | undefined, options: MakeOptions & RunOptions = {}): Promise<Artwork> {
  return makeWithHost(source, options, nodeHost());
}

/** Finds the longest tour of a mask. Separate strings are found on separate cores, which changes only the time. */
export async function solve(
  mask: Mask,
  options: SolveOptions & RunOptions & Given<typeof CORES> = {},
): Promise<Artwork> {
  const workers = poolFor(options, checked(CORES, options).jobs, nodeHost());
  return withPool(workers, (pool) => run(checkedSteps(mask, options, { pool }), options));
}

/** Draws a photograph, from its file or its pixels, as one closed line of even width, or one for each pen. */
export function solvePortrait(
  photo: string | Photograph,
  options: Omit<PortraitOptions, 'style'> & Pick<MakeOptions, 'style' | 'jobs'> & RunOptions = {},
): Promise<Artwork> {
  return makeArtwork(options.shape, { ...options, portrait: photo });
}

/** Many tours of one mask, on all cores. Each is the artwork that its seed and pattern give alone. */
export async function variations(source: Source, options: VariationOptions & RunOptions = {}): Promise<Artwork[]> {
  const plan = await planVariations(source, options, nodeHost());
  return (await plan.solve(options)).map((tour) => applyLook(tour, plan.look));
}

/** Another artwork of the same tour, with the options laid over its look. */
export async function restyle(solution: Artwork, options: LookOptions): Promise<Artwork> {
  const host = nodeHost();
  return applyLook(solution, await prepareLook(solution, await checkLookOptions(options, host), host));
}

/** Reads an image or text file, a rectangle such as `8x8`, or a sample by its bare name. */
export async function readMask(board: string, options: MaskOptions = {}): Promise<ReadMask> {
  return maskNamed(board, checked(READING, options), nodeHost());
}

/** Reads a picture that guides a pattern or a line's width, reduced to at most `side` pixels a side. */
export function readPixels(path: string, side?: number): Promise<Pixels> {
  return readGuide(path, nodeHost(), side);
}

/** Reads a JSON file of a look's options. */
export function readStyle(path: string): StyleOptions {
  return styleIn(inputFile(path));
}

/** `sceneOf` with the packaged faces at hand, and a caption's font by its path. */
export function sceneOf(tour: Drawable, options: StyleOptions = {}, photo?: Pixels): Scene {
  const { captionFont: font, caption = tour.look?.caption ?? '' } = options;
  const captionFont =
    typeof font === 'string' && !isFaceName(font)
      ? faceFrom(inputFile(splitFontPath(font).path), caption, nodeFonts(), splitFontPath(font).style).face
      : font;
  const typesetter: Typesetter = (...line) => typesetterOf(nodeFonts())(...line);
  return sceneFrom(drawingOf(tour, { ...styleFor(tour, { ...options, captionFont }, photo), typesetter }));
}
