// The odds of an order, from running the rules themselves.
import type { Dice } from '../../core/dice/dice';
import { oddsOf, type Odds } from '../../core/dice/odds';
import type { HouseRule } from '../../core/dice/roll';
import type { SideId } from '../../core/side';
import { chariotOf, frontToBack } from '../../racing/pack';
import { bash, doTask, testControl } from './dangers';
import { evolve } from './evolve';
import type { Chariot, Race, RaceEvent } from './race';
import { run, type Drive } from './running';

/** What became of one chariot. */
export type Fate = 'steady' | 'skid' | 'damage' | 'wreck';

/** Makes the rolls that some events leave waiting. */
function settled(from: Race, events: readonly RaceEvent[], dice: Dice): Race {
  let race = events.reduce(evolve, from);
  while (race.tasks.length > 0) race = doTask(race, dice).reduce(evolve, race);
  return race;
}

function fateOf(id: SideId, before: Race, after: Race): Fate {
  const [was, now] = [chariotOf(before, id), chariotOf(after, id)];
  if (now.wrecked) return 'wreck';
  return now.damage > was.damage ? 'damage' : now.checked ? 'skid' : 'steady';
}

/** The race with nobody's earlier mishap of this leg in the way of telling a new one. */
function unchecked(race: Race): Race {
  return { ...race, chariots: race.chariots.map((chariot) => ({ ...chariot, checked: false })) };
}

function ordered(race: Race, { chariot, pace, lane }: Drive): Race {
  return evolve(race, { type: 'ordered', chariot: chariot.id, pace, lane });
}

/** One drive's control test, if it has one, and all that comes of it. */
export function controlFate(from: Race, drive: Drive, dice: Dice): Fate {
  const [race, { id }] = [unchecked(ordered(from, drive)), drive.chariot];
  return fateOf(id, race, settled(race, testControl(race, [chariotOf(race, id)], dice), dice));
}

/** The control test of the turn that follows this leg, if the driver holds his lane and his pace there. */
export function nextTurnFate(race: Race, { chariot, pace, lane }: Drive, dice: Dice): Fate {
  const entering = { ...chariot, lastPace: pace };
  const chariots = race.chariots.map((other) => (other.id === chariot.id ? entering : other));
  return controlFate(
    { ...race, chariots, leg: race.leg + 1 },
    { chariot: entering, pace: 'hold', lane },
    dice,
  );
}

export interface Ground {
  lengths: number;
  blocked: boolean;
}

/** One drive's run, after those of the chariots ahead in its lane, if nobody has a further mishap. */
export function groundMade(from: Race, drive: Drive, dice: Dice): Ground {
  const race = ordered(from, drive);
  const file = frontToBack(race).filter(({ row, lane }) => lane === drive.lane && row >= drive.chariot.row);
  const own = run(race, file, dice).at(-1);
  return { lengths: own?.lengths ?? 0, blocked: Boolean(own?.blockedBy) };
}

export interface Clash {
  own: Fate;
  rival: Fate;
}

export function bashFates(from: Race, chariot: Chariot, target: Chariot, dice: Dice): Clash {
  const race = unchecked(from);
  const after = settled(race, bash(race, chariot, target, dice), dice);
  return { own: fateOf(chariot.id, race, after), rival: fateOf(target.id, race, after) };
}

/** Exact, unless the chariot is at the back of a long file. */
export function forecast<T>(trial: (dice: Dice) => T, houseRules: readonly HouseRule[] = []): Odds<T> {
  return oddsOf(trial, { houseRules, paths: 4000, samples: 2500 });
}
