import { command, MAIN, ratio, report } from './measure.js';

const json = (line) => JSON.parse(command(`${line} --closed --seed 1 --no-picture --json`).stdout);
const movesOf = ({ path }) => path.map((from, i) => String([from, path[(i + 1) % path.length]].sort()));

export function threads() {
  const { visited, board } = json('toucan --cells 56 --threads auto');
  report('the toucan at 56 cells: share visited', (100 * visited) / board.cells, { unit: '%', least: 96 });
  const shape = [MAIN, 'toucan', '--cells', '56', '--closed', '--pattern', 'contour'];
  report('  time over one colour', ratio([...shape, '--threads', 'auto'], shape), { most: 3 });
  const [lower, upper] = json('heart --layers rays,contour').strings.map(movesOf);
  const shared = upper.filter((move) => lower.includes(move)).length;
  report('rays,contour on the heart: moves shared', (100 * shared) / upper.length, { unit: '%', most: 15 });
}
