/** The packaged shapes of one colour. */
export const SAMPLE_SHAPES = ['butterfly', 'cat', 'heart', 'knight', 'moon', 'paw', 'star', 'tree'];

/** The path in the package of the sample mask that a word names. */
export function sampleMaskPath(name: string): string | undefined {
  if (/^toucan(\.svg)?$/.test(name)) return 'masks/toucan.svg';
  const stem = name.replace(/\.png$/, '');
  return SAMPLE_SHAPES.includes(stem) ? `masks/${stem}.png` : undefined;
}

export function samplePhotoPath(name: string): string | undefined {
  const stem = name.replace(/\.jpg$/, '');
  return ['cat', 'officer'].includes(stem) ? `photos/${stem}.jpg` : undefined;
}
