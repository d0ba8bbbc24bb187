import { lapOf, legKind } from '@shared/games/chariots/course';
import type { Race, RaceEvent } from '@shared/games/chariots/race';
import type { Pack } from '../../stage/hippodrome';
import {
  actingAtTheLine,
  callout,
  dice,
  racersOf,
  type Acting,
  type RaceStaging,
} from '../../table/racing/staging';

function packOf(race: Race): Pack {
  const kind = legKind(race.leg, race.options);
  return {
    lanes: race.lanes,
    lapsRun: race.phase === 'over' ? race.options.laps : lapOf(race.leg, race.options) - 1,
    leg: race.phase === 'start' ? 'start' : race.phase === 'over' ? 'finished' : kind,
    racers: racersOf(race, ({ swerved, bonusDice, rerolls }) => ({
      disadvantage: swerved,
      bonusDice,
      rerolls,
    })),
  };
}

function actingOf(event: RaceEvent): Acting {
  switch (event.type) {
    case 'linedUp':
      return [2400, { kind: 'breakaway' }, ...event.grid.map(({ roll }) => dice(roll))];
    case 'rerollsDealt': {
      const rolls = event.hands.flatMap(({ roll }) => (roll ? [dice(roll)] : []));
      return [rolls.length > 0 ? 900 : 0, ...rolls];
    }
    case 'legBegan':
      return [900, { kind: 'leg' }];
    case 'tested': {
      const { trial, roll } = event;
      const shown = [dice(roll), ...(roll.secondTry ? [callout(trial.chariot, 'Reroll', 'plain')] : [])];
      if (trial.test !== 'defend') return [520, ...shown];
      const kind = trial.against === 'whip' ? 'whip' : 'bash';
      return [800, ...shown, { kind, racer: trial.attacker, target: trial.chariot, landed: !roll.passed }];
    }
    case 'mishapRolled':
      return [
        700,
        dice(event.roll),
        ...(event.mishap === 'possible-wreck' ? [callout(event.chariot, 'Tipping over!', 'bad')] : []),
      ];
    case 'attacked':
      return [450, callout(event.chariot, event.attack === 'whip' ? 'Whip!' : 'Bash!', 'plain')];
    case 'steered':
      return [420];
    case 'movedUp':
    case 'swapped':
      return [680, { kind: 'surge', racer: event.chariot }];
    case 'blocked':
      return [700, { kind: 'blocked', racer: event.chariot }, callout(event.chariot, 'Blocked', 'bad')];
    case 'swerved':
      return [800, { kind: 'swerve', racer: event.chariot }, callout(event.chariot, 'Swerves', 'bad')];
    case 'fellBack':
      return [800, { kind: 'stumble', racer: event.chariot }, callout(event.chariot, 'Falls back', 'bad')];
    case 'wrecked':
      return [1700, { kind: 'wreck', racer: event.chariot }];
    case 'bonusDieSpent':
      return [260, callout(event.chariot, 'Bonus die', 'good')];
    case 'bonusDieLost':
      return [700, callout(event.chariot, 'Loses a die', 'bad')];
    case 'arranged':
      return [600];
    case 'rolledOff':
    case 'finished':
      return actingAtTheLine(event);
    default:
      return [0];
  }
}

export const STAGING: RaceStaging<Race, RaceEvent> = { packOf, actingOf };
