// A canvas changes the colour of a translucent pixel, and browsers differ in how. A PNG is therefore decoded here, so
// that a mask gives the command's very board.

import { decode } from 'fast-png';
import { DARKEST_WHITE, pixelsOfSamples } from '../../../mask/image/samples.js';
import type { Pixels } from '../../../model/pixels.js';
import { textOf } from '../../../support/bytes.js';

/** The decoder lacks interlacing at under 8 bits a pixel. */
const isCoarseAndInterlaced = (bytes: Uint8Array): boolean => bytes[24] < 8 && bytes[28] === 1;

/** Gives nothing for a PNG that is better left to the browser, such as one whose colours must be converted. */
export function pixelsOfPng(bytes: Uint8Array): Pixels | undefined {
  if (isCoarseAndInterlaced(bytes)) return undefined;
  const png = decode(bytes, { checkCrc: true });
  const { width, height, depth, channels, data, transparency, iccEmbeddedProfile: profile } = png;
  const palette = channels === 1 ? png.palette : undefined;
  const head = textOf(bytes.subarray(0, 65_536)).split('IDAT')[0];
  if (head.includes('eXIf') || (profile && !/srgb/i.test(profile.name + textOf(profile.profile).replaceAll('\0', ''))))
    return undefined;
  const rowBytes = Math.ceil((width * depth) / 8);
  const sampleAt = (id: number, channel: number): number => {
    if (depth >= 8) return data[id * channels + channel];
    const bit = (id % width) * depth;
    return (data[Math.floor(id / width) * rowBytes + (bit >> 3)] >> (8 - depth - (bit & 7))) & ((1 << depth) - 1);
  };
  const level = (value: number): number => (depth === 16 ? value >> 8 : (255 * value) / ((1 << depth) - 1));
  const colors = channels < 3 ? 1 : 3;
  const isDark =
    depth === 16 && channels === colors && !transparency && data.every((value) => level(value) < DARKEST_WHITE);
  if (isDark) return pixelsOfSamples({ width, height, channels, values: data });

  const rgba = new Uint8Array(4 * width * height).fill(255);
  for (let id = 0; id < width * height; id++) {
    if (palette) {
      rgba.set(palette[sampleAt(id, 0)], 4 * id);
      continue;
    }
    for (let channel = 0; channel < 3; channel++) rgba[4 * id + channel] = level(sampleAt(id, channel % colors));
    if (channels > colors) rgba[4 * id + 3] = level(sampleAt(id, colors));
    else if (transparency?.every((value, channel) => value === sampleAt(id, channel))) rgba[4 * id + 3] = 0;
  }
  return { width, height, data: rgba };
}
