import { msg, verbatim } from '../../base/message.ts';
import type { Sortable } from '../../shell/address.ts';
import type { Action, Controller } from '../../shell/controller.ts';
import { selectRow } from '../../shell/form.ts';
import { replaceWith } from '../../shell/navigation.ts';
import type { ControlValue } from '../../shell/choice.ts';
import type { ClassGrid } from '../progress/grid.ts';
import { columnsOf, nextOrder, type GridColumn, type GridOrder } from '../progress/order.ts';

const columnNamed = (grid: ClassGrid, name?: string): GridColumn =>
  columnsOf(grid).find((column) => column === name) ?? 'name';

/** The order is part of the address, so it outlasts a reload, Back and a room's next answer. */
const orderAt = (grid: ClassGrid, { sort, reversed }: Sortable): GridOrder => ({
  by: columnNamed(grid, sort),
  isReversed: reversed !== undefined,
});

/** The address that comes of asking for a column. */
function sortedBy(grid: ClassGrid, address: Sortable, column: string): Sortable {
  const { by, isReversed } = nextOrder(orderAt(grid, address), columnNamed(grid, column));
  return { ...address, sort: by, reversed: isReversed ? '1' : undefined };
}

function sortRow(grid: ClassGrid, address: Sortable): Action {
  const { by } = orderAt(grid, address);
  const labels = [msg('grid.pupil'), msg('grid.right'), ...grid.words.map(verbatim)];
  const options = columnsOf(grid).map((value, at) => ({
    value,
    label: labels[at] ?? verbatim(value),
    detail: value === by ? msg('grid.sort.again') : undefined,
  }));
  const row = { id: 'sort', label: msg('grid.sort'), icon: '🔽', detail: undefined };
  return selectRow(row, { value: by, options }, (column) =>
    replaceWith(sortedBy(grid, address, column)),
  );
}

/**
 * A page with a row that sorts its grid. A front end sets that row to the column of a heading that
 * is pressed, and the page is then made again in place, without reading every hand-in afresh.
 */
export function sortablePage(
  grid: ClassGrid,
  opened: Sortable,
  make: (order: GridOrder, sort: Action) => Controller,
): Controller {
  let address = opened;
  const made = (): Controller => make(orderAt(grid, address), { ...sortRow(grid, address), set });
  let shown = made();
  function set(column: ControlValue): undefined {
    address = sortedBy(grid, address, `${column}`);
    shown = made();
  }
  return { draw: () => shown.draw(), address: () => address };
}
