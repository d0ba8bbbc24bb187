import { HUMAN } from '../../core/match/record';
import type { SideId } from '../../core/side';
import type { Catalog } from '../../kit/rule-sets/catalog';
import { nightPassed } from '../aftermath/duel';
import { preparations } from '../computer/preparations';
import { situationOf } from '../computer/situation';
import { strategy } from '../computer/strategy';
import { holdCouncils, refuseUnanswered } from '../diplomacy/envoys';
import { withDilemmasSettled } from '../events/dilemmas';
import { giveCommands, requireOrdersDue, warMapOf } from '../map/orders';
import { hasFallen, nationsLeft } from '../map/relations';
import { sideOf, type Campaign } from '../record/campaign';
import { ransomAffordable } from '../record/heroes';
import { LogWriter } from '../record/log-writer';
import type { WarMap } from '../template/map';
import { march } from './march';

function commandedByComputer(catalog: Catalog, campaign: Campaign, map: WarMap, side: SideId): Campaign {
  return [preparations, strategy].reduce(
    (now, planner) => {
      const commands = planner(situationOf(catalog, now, map, side));
      return commands.length > 0 ? giveCommands(catalog, now, side, commands) : now;
    },
    ransomAffordable(campaign, side),
  );
}

/** The people whose orders are still awaited. */
export function awaited({ sides, course }: Campaign): SideId[] {
  return sides
    .filter(
      ({ id, commander }) => commander === HUMAN && !course.ready.includes(id) && !hasFallen(course, id),
    )
    .map(({ id }) => id);
}

/**
 * A person's orders are in. Once everyone's are, the computer gives its own and the forces march.
 * With null, the computer gives the orders of every side that has yet to.
 */
export function endTurn(catalog: Catalog, campaign: Campaign, side: SideId | null): Campaign {
  const map = warMapOf(campaign);
  requireOrdersDue(campaign);
  let now = holdCouncils(catalog, campaign, map, side === null ? awaited(campaign) : []);
  if (side !== null) {
    const writer = new LogWriter(now);
    refuseUnanswered(writer, map, sideOf(now, side).id);
    writer.steer({ ready: [...new Set([...now.course.ready, side])] });
    now = writer.close('orders');
    if (awaited(now).length > 0) return now;
  }
  const others = nationsLeft(now.course, map).filter((id) => !now.course.ready.includes(id));
  const morning = nightPassed(catalog, withDilemmasSettled(catalog, now));
  if (morning.course.ending) return morning;
  return march(
    catalog,
    others
      .filter((id) => !hasFallen(morning.course, id))
      .reduce((books, id) => commandedByComputer(catalog, books, map, id), morning),
    map,
  );
}
