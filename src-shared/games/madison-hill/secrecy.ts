import type { Dice } from '../../core/dice/dice';
import type { Secrecy } from '../../core/rules/rules';
import type { SideId } from '../../core/side';
import { opponentOf } from '../../kit/forces';
import { evolve } from './rules/evolve';
import type { MadisonHill } from './rules/game';
import { giveOrders } from './rules/orders';
import type { Command, State } from './rules/state';
import { ordersWorthGiving } from './tactics/candidates';

function isHidden({ options }: State, { side, stage }: Command, viewer: SideId | null): boolean {
  return options.secretOrders && stage === 'plotted' && side !== viewer;
}

/** The enemy's plot is drawn by lot from the orders that he might sensibly have given. */
function imagine(view: State, side: SideId, dice: Dice): State {
  if (!view.options.secretOrders || view.phase !== 'orders') return view;
  const enemy = opponentOf(view, side);
  const directions = view.units
    .filter((unit) => unit.side === enemy)
    .flatMap((unit) => {
      const order = dice.pick([null, ...ordersWorthGiving(view, unit)]);
      return order ? [{ unit: unit.id, order }] : [];
    });
  const plotted = giveOrders(view, enemy, directions);
  return 'events' in plotted ? plotted.events.reduce(evolve, view) : view;
}

/** With `secretOrders`, a side's plot is hidden until both have committed. */
export const SECRECY: Secrecy<MadisonHill> = {
  view: (state, side) =>
    state.commands.some((command) => isHidden(state, command, side))
      ? { ...state, commands: state.commands.filter((command) => !isHidden(state, command, side)) }
      : state,
  viewEvent: (event, side, before) =>
    event.type === 'ordersPlotted' && before.options.secretOrders && event.side !== side ? null : event,
  imagine,
  reveals: (event) => event.type === 'ordersDeclared' && event.revealed,
};
