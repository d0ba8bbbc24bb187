// Orders for those who do not stand in the line: guns, flyers, leaders and baggage.
import { best } from '../../core/totals';
import { columnOf, rowOf, stepsBetween, terrainOf, wayBetween, zoneAt, zonesAround } from '../ground';
import { isDefending } from '../missions';
import type { Deed } from '../record/entries';
import { shareLeft } from '../record/state';
import { wait } from './marching';
import type { Decision, Outlook } from './outlook';
import { called, isFighter } from './situation';

export function bombard(it: Outlook): Decision {
  const { seen, unit, shoot } = it;
  const foe = it.preyAmong(seen.yours);
  if (!foe) return wait(it);
  const them = it.aimAt(foe);
  if (it.turnsAt(['shoot'], foe) > 0)
    return it.stay(
      'shoot',
      seen.say(
        `keep shooting at ${them}. With no shot there, take the nearest target`,
        `${shoot} ${them} again, or else the nearest target`,
        `stay on ${them} while there is a shot, and then take the nearest target`,
      ),
      foe,
    );
  const yes = it.stay('shoot', `${shoot} ${them}`, foe);
  if (
    isDefending(seen.state.setup.mission) ||
    terrainOf(seen.ground, unit.zone) === 'hill' ||
    seen.gapAt(unit.zone) <= 1
  )
    return { ...yes, words: `open up on ${them}. With no shot there, take the nearest target or wait` };
  const sites = zonesAround(seen.ground, unit.zone).filter((zone) => rowOf(zone) <= rowOf(unit.zone));
  const site =
    best(
      sites,
      (zone) => 1.5 * Number(terrainOf(seen.ground, zone) === 'hill') - wayBetween(zone, foe.zone),
    ) ?? unit.zone;
  const way = it.wayTo(site);
  return {
    question: `Can ${it.name} ${shoot} ${called(foe)} without moving?`,
    weight: 2,
    yes,
    no: it.go('advance', `move ${way}, and set up as soon as there is a target`, site),
    either: {
      ...yes,
      words: seen.say(
        `${shoot} ${them}. With no shot at anything, move ${way}`,
        `open up on ${them}, or on the nearest target. With none, move ${way}`,
      ),
    },
  };
}

export function swoop(it: Outlook): Deed {
  const { seen } = it;
  const foe = it.preyAmong(seen.yours);
  if (!foe) return wait(it);
  const them = it.aimAt(foe);
  if (it.turnsAt(['charge'], foe) >= 2)
    return it.stay(
      'rally',
      `break away from ${called(foe)} if the rules allow, and circle out of reach`,
      foe,
    );
  if (stepsBetween(it.unit.zone, foe.zone) > 1)
    return it.go(
      'advance',
      seen.say(
        `fly a full move towards ${them}, keeping away from anything that shoots`,
        `fly on towards ${them}`,
      ),
      foe.zone,
      foe,
    );
  const words = seen.say(
    `swoop on ${them}, from behind if that is in reach`,
    `fly at ${them}, and attack if in reach`,
  );
  return it.go('charge', words, foe.zone, foe);
}

/** A leader goes where he is needed: to a unit that is in trouble, or else with the main attack. Leaders spread out. */
export function lead(it: Outlook): Deed {
  const { seen, unit } = it;
  const friends = seen.his.filter(isFighter);
  const need = (friend: (typeof friends)[number]): number =>
    (1 - shareLeft(friend)) * 2 +
    Number(seen.gapAt(friend.zone) === 0) +
    Number(['strike', 'seize'].includes(seen.taskOf(friend).role)) -
    2 * Number(['guns', 'flyers', 'light-foot', 'light-horse'].includes(friend.kind)) -
    1.2 * wayBetween(unit.zone, friend.zone);
  const rank = seen.his.filter(({ kind }) => kind === 'leader').indexOf(unit);
  const friend = friends.toSorted((a, b) => need(b) - need(a))[rank % Math.max(1, friends.length)];
  if (!friend) return keepSafe(it);
  const them = called(friend);
  const words =
    shareLeft(friend) < 0.6
      ? seen.say(
          `go to ${them}, and rally or steady them`,
          `stay close behind ${them}, and do whatever will keep them fighting`,
        )
      : seen.gapAt(friend.zone) > 0
        ? seen.say(`follow close behind ${them}`, `keep within half a move of ${them}`)
        : seen.character === 'bold'
          ? seen.say(`join ${them}, and share their fight`, `stay at the head of ${them}`)
          : seen.say(
              `stay just behind ${them}, and use any power or bonus on their fight`,
              `support ${them} from behind, out of contact`,
            );
  return it.go('follow', words, friend.zone, undefined, 2);
}

export function keepSafe(it: Outlook): Deed {
  const { seen, unit } = it;
  const refuge = it.here.length > 0 ? seen.refugeFrom(unit.zone) : undefined;
  if (refuge) return it.go('withdraw', `get away at full speed ${it.wayTo(refuge)}`, refuge);
  return it.stay(
    'hold',
    seen.say(`stay at ${unit.zone}, behind the nearest friend`, `keep out of the fighting at ${unit.zone}`),
  );
}

/** The whole army's order once he has given up. Those in touch with you go last. */
export function retreat(it: Outlook): Deed {
  const { seen, unit } = it;
  const home = zoneAt(columnOf(unit.zone), seen.ground.rows - 1);
  if (it.here.length > 0 && isFighter(unit))
    return it.go('withdraw', 'break off, and fall back towards the far edge, still facing your troops', home);
  return it.go(
    'withdraw',
    `retreat at full speed ${unit.zone === home ? 'off' : 'towards'} the far edge`,
    home,
  );
}
