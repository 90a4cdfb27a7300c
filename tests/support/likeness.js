// How much a line of even width resembles a photograph, judged from the strings' geometry alone.
import sharp from 'sharp';

/** The length of line over each square, in eighths of a move. */
export function inkOf({ board: { width, height }, strings }) {
  const ink = new Float64Array(width * height);
  for (const { path } of strings) {
    for (const [i, [x, y]] of path.entries()) {
      const [u, v] = path[(i + 1) % path.length];
      for (let part = 1; part < 16; part += 2)
        ink[Math.round(y + ((v - y) * part) / 16) * width + Math.round(x + ((u - x) * part) / 16)]++;
    }
  }
  return ink;
}

function blurred(plane, width, sigma) {
  const reach = Math.ceil(3 * sigma);
  const along = (from, stride, length) =>
    from.map((_, i) => {
      const at = Math.floor(i / stride) % length;
      let [sum, total] = [0, 0];
      for (let k = Math.max(-reach, -at); k <= Math.min(reach, length - 1 - at); k++) {
        const weight = Math.exp(-0.5 * (k / sigma) ** 2);
        sum += weight * from[i + k * stride];
        total += weight;
      }
      return sum / total;
    });
  return along(along(plane, 1, width), width, plane.length / width);
}

function correlation(one, other) {
  const [a, b] = [one, other].map((values) => {
    const mean = values.reduce((sum, value) => sum + value) / values.length;
    return values.map((value) => value - mean);
  });
  const dot = (p, q) => p.reduce((sum, value, i) => sum + value * q[i], 0);
  return dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b));
}

/** Ink against darkness: `tone` under a blur of 1.5 cells, and `detail` in the band between blurs of 1 and 4. */
export async function likeness(answer, photo) {
  const { width, height } = answer.board;
  const grey = await sharp(photo)
    .rotate()
    .flatten({ background: 'white' })
    .resize(width, height, { fit: 'fill' })
    .greyscale()
    .raw()
    .toBuffer();
  const planes = [inkOf(answer), Float64Array.from(grey, (value) => 255 - value)];
  const band = (plane) => {
    const broad = blurred(plane, width, 4);
    return blurred(plane, width, 1).map((value, i) => value - broad[i]);
  };
  return {
    tone: correlation(...planes.map((plane) => blurred(plane, width, 1.5))),
    detail: correlation(...planes.map(band)),
  };
}
