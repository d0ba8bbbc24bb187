// Blinds move alike, whatever is under them, and stay unknown until they are met.
import { columnOf, rowOf, zoneAt, type Zone } from '../ground';
import { shoots } from '../periods';
import type { Deed, Piece } from '../record/entries';
import { blindName, blindsOf, isOnTable, unitsOf, type Placed, type State } from '../record/state';
import { called, type Situation } from './situation';

/** What has changed on the table, and what the player is told of it. */
export interface Happening {
  pieces: Piece[];
  news: string[];
}

export function together(happenings: readonly Happening[]): Happening {
  return { pieces: happenings.flatMap(({ pieces }) => pieces), news: happenings.flatMap(({ news }) => news) };
}

export function lift(state: State, blind: Placed<Piece>): Happening {
  const { id, zone, progress, hides } = blind;
  const lifted: Piece = { ...blind, status: 'lifted', zone: null };
  const unit = unitsOf(state, 'enemy').find(
    (it) => it.id === hides && it.status === 'hidden' && it.strength > 0,
  );
  if (!unit)
    return { pieces: [lifted], news: [`${blindName(id)}, at ${zone}, was a dummy. Take it off the table.`] };
  return {
    pieces: [lifted, { id: unit.id, status: 'seen', zone, strength: unit.strength, progress }],
    news: [`${blindName(id)}, at ${zone}, is real. Put ${called(unit)} in its place.`],
  };
}

/** The blinds that share a zone with a unit of yours. */
export function meetBlinds(state: State): Happening {
  const yours = unitsOf(state, 'mine').filter(isOnTable);
  const met = blindsOf(state).filter((blind) => yours.some(({ zone }) => zone === blind.zone));
  return together(met.map((blind) => lift(state, blind)));
}

function goalOf(seen: Situation, blind: Placed<Piece>): Zone {
  const { role, to } = seen.taskOf(blind);
  if (seen.state.plan.stage === 'quit') return zoneAt(columnOf(blind.zone), seen.ground.rows - 1);
  return ['post', 'refused', 'seize'].includes(role)
    ? to
    : zoneAt(columnOf(to), Math.max(0, rowOf(blind.zone) - 1));
}

export function blindDeed(seen: Situation, blind: Placed<Piece>): Deed {
  const { zone, progress } = blind;
  const next = seen.stepTowards(zone, goalOf(seen, blind), 'foot');
  if (next === zone)
    return {
      order: 'hold',
      words: seen.say('stay in place', 'do not move', 'wait'),
      target: null,
      aim: null,
      zone,
      progress,
    };
  const place = seen.place(next);
  const arrives = progress + 1 >= seen.state.setup.crossing;
  return {
    order: 'advance',
    words: seen.say(`move at the pace of foot towards ${place}`, `make one infantry move towards ${place}`),
    target: null,
    aim: next,
    zone: arrives ? next : zone,
    progress: arrives ? 0.5 : progress + 1,
  };
}

/** He shows what is under a blind when it is about to meet you, when it has a shot, or when it has come level with you. */
export function unveil(seen: Situation): Happening {
  const units = unitsOf(seen.state, 'enemy');
  const shown = blindsOf(seen.state).filter((blind) => {
    const deed = blindDeed(seen, blind);
    const unit = units.find(({ id }) => id === blind.hides);
    const isNear = seen.gapAt(blind.zone) <= 1;
    const hasShot = unit && isNear && deed.order === 'hold' && shoots(seen.styleOf(unit)) && seen.hasMet;
    const isThrough =
      rowOf(blind.zone) === 0 || (isNear && seen.yours.some(({ zone }) => rowOf(zone) >= rowOf(blind.zone)));
    return (
      seen.gapAt(deed.zone ?? blind.zone) === 0 || hasShot || isThrough || seen.state.plan.stage === 'quit'
    );
  });
  return together(shown.map((blind) => lift(seen.state, blind)));
}
