// What shops put into an export of orders.

import { groupedBy } from '../../support/groups.js';
import { type Cells, keyOf } from './columns.js';

/** Etsy writes this where the buyer left a field empty. */
export const withoutFiller = (field: string): string => field.replace(/^Not requested on this item\.?$/i, '');

/** Etsy's Variations, such as `Size:8x10,Personalization:Happy 40th, Dele`. The buyer's words come last, and may hold anything. */
function variationsIn(text: string): Cells {
  const [choices, heading, words] = text.split(/(?:^|,)(Personali[sz]ation):(.*)/s);
  const pairs = choices.split(/,(?=[^\s,:][^,:]*:)/).map((pair) => pair.split(/:(.*)/s));
  const entities: Cells = { '&amp;': '&', '&quot;': '"', '&#39;': "'", '&lt;': '<', '&gt;': '>' };
  return Object.fromEntries(
    [...pairs, [heading, words]]
      .filter(([, value]) => value !== undefined)
      .map(([name, value]) => [
        keyOf(name),
        withoutFiller(value.trim()).replace(/&#?\w+;/g, (entity) => entities[entity] ?? entity),
      ]),
  );
}

/** Whether the Name column holds order numbers, as Shopify's does. */
export function hasOrderNumbers(rows: readonly Cells[]): boolean {
  return rows.every(
    (cells) => cells.name !== undefined && ('lineitemQuantity' in cells || /^#\w*\d$/.test(cells.name)),
  );
}

/** For each row, the further text that an order has: its variations, and what only its first item's row says. */
export function orderDetails(rows: readonly Cells[]): Cells[] {
  const variations = rows.map((cells) => variationsIn(cells.variations ?? ''));
  const blank = Object.fromEntries(variations.flatMap(Object.keys).map((key) => [key, '']));
  const orders = hasOrderNumbers(rows) ? groupedBy(rows, ({ name }) => name) : undefined;
  return rows.map((cells, index) => {
    const shared = Object.entries(orders?.get(cells.name)?.[0] ?? {}).filter(([key]) => !key.startsWith('lineitem'));
    return { ...blank, ...variations[index], ...Object.fromEntries(shared) };
  });
}

/** The word by which an export marks an order that is not to be made, if it has one. */
export function cancellationIn(cells: Cells): string | undefined {
  if (cells.cancelledAt || cells.canceledAt) return 'cancelled';
  const statuses = Object.entries(cells).flatMap(([key, value]) => (/status$/i.test(key) ? [value] : []));
  return statuses
    .map((status) => /^(?:wc-)?(cancell?ed|refunded|voided|failed)$/i.exec(status)?.[1].toLowerCase())
    .find(Boolean);
}

const ITEM_KEYS = ['lineitemName', 'itemName', 'productName', 'productTitle', 'product', 'item'];

export const itemIn = (cells: Cells): string | undefined => ITEM_KEYS.map((key) => cells[key]).find(Boolean);
