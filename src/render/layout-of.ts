import type { Mask } from '../model/board.js';
import type { WrappingGrid } from '../model/wrap.js';
import type { Layout } from './layout.js';
import { pageLayout } from './page-layout.js';
import type { Style } from './style.js';
import { tiledLayout } from './tile-layout.js';

export function layoutOf(mask: Mask & WrappingGrid, style: Style): Layout {
  return mask.wrap || style.repeat ? tiledLayout(mask, style) : pageLayout(mask, style);
}
