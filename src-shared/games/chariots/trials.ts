import type { Dice } from '../../core/dice/dice';
import { resTest, wasRerolled, type Roll, type Test } from '../../core/dice/roll';
import type { SideId } from '../../core/side';
import type { Rating } from '../../kit/racing';
import { blockerOf, chariotOf, ratingOf } from '../../racing/pack';
import { mayAttack, squareBehind } from './positions';
import type { Chariot, Race, RaceEvent, Task, Trial } from './race';
import { tagsOf } from './rolls';

/** What a roll or a choice led to: its events, and the next piece of work if the driver has not finished. */
export interface Sequel {
  events: RaceEvent[];
  next: Task | null;
}

function ratingFor(trial: Trial): Rating {
  switch (trial.test) {
    case 'jockey':
    case 'bonus':
      return 'horses';
    case 'control':
    case 'save':
    case 'whip':
      return 'driver';
    case 'bash':
    case 'barge':
      return 'car';
    case 'defend':
      return trial.against === 'whip' ? 'driver' : 'car';
  }
}

const TEST_NAMES = {
  control: 'chariots.control',
  save: 'chariots.save',
  jockey: 'chariots.jockey',
  bonus: 'chariots.bonus',
  bash: 'chariots.bash',
  barge: 'chariots.barge',
  whip: 'chariots.whip',
  defend: 'chariots.defend',
} as const;

function testFor(race: Race, trial: Trial, dice: Dice, secondTry: boolean = false): Test {
  const chariot = chariotOf(race, trial.chariot);
  const modifiers = ratingOf(chariot, ratingFor(trial));
  if (trial.test === 'jockey' && chariot.swerved) modifiers.push({ reason: 'swerved', edge: 'disadvantage' });
  const tags = tagsOf(race, chariot, dice, trial.test === 'defend' ? trial.against : undefined);
  const target = 'target' in trial ? trial.target : 'attacker' in trial ? trial.attacker : undefined;
  return resTest({
    name: TEST_NAMES[trial.test],
    side: chariot.id,
    roller: chariot.id,
    target,
    tags,
    modifiers,
    secondTry,
  });
}

/** A Res Test. A driver who fails it and holds a reroll is asked, unless he has left a standing answer. */
export function takeTest(race: Race, trial: Trial, dice: Dice): Sequel {
  const roll = dice.roll(testFor(race, trial, dice));
  const tested: RaceEvent = { type: 'tested', trial, roll };
  if (!roll.passed && !wasRerolled(roll) && chariotOf(race, trial.chariot).rerolls > 0) {
    return { events: [tested], next: { kind: 'reroll', trial, failed: roll } };
  }
  return after(tested, resultOf(race, trial, roll));
}

export function rerollTest(race: Race, trial: Trial, dice: Dice): Sequel {
  // The reroll is the second try, so no house rule may add a third.
  const roll = dice.roll(testFor(race, trial, dice, true));
  return after(
    { type: 'rerollSpent', chariot: trial.chariot },
    after({ type: 'tested', trial, roll }, resultOf(race, trial, roll)),
  );
}

function after(event: RaceEvent, { events, next }: Sequel): Sequel {
  const first = events[0];
  return { events: events.length > 1 ? [event, ...events] : first ? [event, first] : [event], next };
}

function just(...events: RaceEvent[]): Sequel {
  return { events, next: null };
}

function then(next: Task): Sequel {
  return { events: [], next };
}

/** What follows from a test whose roll now stands. */
export function resultOf(race: Race, trial: Trial, roll: Roll): Sequel {
  const chariot = chariotOf(race, trial.chariot);
  const { id } = chariot;
  switch (trial.test) {
    case 'control':
      return roll.passed ? just() : then({ kind: 'mishap', chariot: id });
    case 'save':
      return just(roll.passed ? fallBack(race, chariot) : { type: 'wrecked', chariot: id });
    case 'jockey': {
      const sequel = roll.passed ? moveUp(race, chariot) : just();
      return chariot.swerved ? after({ type: 'steadied', chariot: id }, sequel) : sequel;
    }
    case 'bonus':
      return roll.passed ? moveUp(race, chariot) : just();
    case 'bash':
    case 'barge':
    case 'whip':
      if (roll.passed) {
        return then({
          kind: 'test',
          trial: { test: 'defend', chariot: trial.target, attacker: id, against: trial.test },
        });
      }
      return trial.test !== 'whip' && roll.faces[0] === 1 ? then({ kind: 'mishap', chariot: id }) : just();
    case 'defend':
      if (roll.passed) return just();
      return after(
        { type: 'attackLanded', chariot: trial.attacker, attack: trial.against, target: id },
        landed(trial.against, trial.attacker, chariot),
      );
  }
}

/** A chariot directly ahead blocks the move, and the blocked driver may try to bash it out of the way. */
function moveUp(race: Race, chariot: Chariot): Sequel {
  const blocker = blockerOf(race, chariot);
  if (!blocker)
    return just({ type: 'movedUp', chariot: chariot.id, to: { row: chariot.row + 1, lane: chariot.lane } });
  return {
    events: [{ type: 'blocked', chariot: chariot.id, by: blocker.id }],
    next: mayAttack(race, chariot) ? { kind: 'blocked', chariot: chariot.id, by: blocker.id } : null,
  };
}

function landed(attack: 'bash' | 'barge' | 'whip', attacker: SideId, target: Chariot): Sequel {
  switch (attack) {
    case 'barge':
      return just({ type: 'swapped', chariot: attacker, with: target.id });
    case 'bash':
      return then({ kind: 'mishap', chariot: target.id });
    case 'whip':
      return just({ type: target.bonusDice > 0 ? 'bonusDieLost' : 'swerved', chariot: target.id });
  }
}

function fallBack(race: Race, chariot: Chariot): RaceEvent {
  return { type: 'fellBack', chariot: chariot.id, to: squareBehind(race, chariot) };
}

/** The chariot swerves, loses ground, or has to save itself from a wreck. */
export function rollMishap(race: Race, id: SideId, dice: Dice): Sequel {
  const roll = dice.roll({
    name: 'chariots.mishap',
    side: id,
    roller: id,
    tags: tagsOf(race, chariotOf(race, id), dice),
  });
  const { mishaps } = race.options;
  const mishap = mishaps[Math.min(Math.max(roll.total, 1), mishaps.length) - 1] ?? 'swerve';
  const rolled: RaceEvent = { type: 'mishapRolled', chariot: id, mishap, roll };
  switch (mishap) {
    case 'swerve':
      return just(rolled, { type: 'swerved', chariot: id });
    case 'fall-back':
      return just(rolled, fallBack(race, chariotOf(race, id)));
    case 'possible-wreck':
      return { events: [rolled], next: { kind: 'test', trial: { test: 'save', chariot: id } } };
  }
}
