import { badInput } from '../support/errors.js';
import { quoted } from '../support/words.js';
import { isCell, type Mask, type Point, pointOf } from './board.js';

/** Columns run a to z, then aa, ab and so on. */
export function columnName(x: number): string {
  return (x >= 26 ? columnName(Math.floor(x / 26) - 1) : '') + String.fromCharCode(97 + (x % 26));
}

export function cellName(mask: Mask, id: number): string {
  const [x, y] = pointOf(mask, id);
  return `${columnName(x)}${mask.height - y}`;
}

/** Reads `x,y` or a chess name. The point may lie off the board. */
export function parsePoint(height: number, cell: string | Point, option?: string): Point {
  const text = String(cell).trim().toLowerCase();
  const pair = /^(\d+(?:\.\d+)?)(?:\s*,\s*|\s+)(\d+(?:\.\d+)?)$/.exec(text);
  if (pair) return [Number(pair[1]), Number(pair[2])];
  const name = /^([a-z]{1,5})(\d+)$/.exec(text);
  if (!name)
    throw badInput(
      'bad-value',
      '{value} is not a cell. Write x,y from the top left, or a chess name such as a1.',
      { value: quoted(text) },
      option,
    );
  const column = [...name[1]].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 96, 0);
  return [column - 1, height - Number(name[2])];
}

/** The id of a cell that must be on the board. */
export function parseCell(mask: Mask, cell: string | Point, option = 'start'): number {
  const [x, y] = parsePoint(mask.height, cell, option);
  if (Number.isInteger(x) && Number.isInteger(y) && isCell(mask, x, y)) return y * mask.width + x;
  let nearest = 0;
  let least = Infinity;
  for (let id = 0; id < mask.on.length; id++) {
    const distance = ((id % mask.width) - x) ** 2 + (Math.floor(id / mask.width) - y) ** 2;
    if (mask.on[id] && distance < least) [nearest, least] = [id, distance];
  }
  const figures = {
    value: quoted(String(cell)),
    nearest: cellName(mask, nearest),
    point: String(pointOf(mask, nearest)),
  };
  throw badInput('bad-value', '{value} is not on the board. The nearest cell is {nearest} ({point}).', figures, option);
}
