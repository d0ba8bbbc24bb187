import type { Roll } from '@shared/core/dice/roll';
import { lapOf, legKind } from '@shared/games/chariots/course';
import type { Chariots, Race, RaceEvent } from '@shared/games/chariots/race';
import type { RaceEffect, Pack } from '../../stage/hippodrome';
import type { Sound } from '../../stage/sounds';
import type { Frame } from '../../table/match/play-surface';
import { shortNamer } from './names';

export function packOf(race: Race): Pack {
  const kind = legKind(race.leg, race.options);
  const nameOf = shortNamer(race);
  return {
    lanes: race.lanes,
    lapsRun: race.phase === 'over' ? race.options.laps : lapOf(race.leg, race.options) - 1,
    leg: race.phase === 'start' ? 'start' : race.phase === 'over' ? 'finished' : kind,
    racers: race.chariots.map(({ id, colour, emblem, row, lane, wrecked, swerved, bonusDice, rerolls }) => ({
      id,
      name: nameOf(id),
      colour,
      emblem,
      row,
      lane,
      wrecked: wrecked > 0,
      disadvantage: swerved,
      bonusDice,
      rerolls,
    })),
  };
}

/** How an event is acted out, and for how many milliseconds at normal speed. */
type Acting = [ms: number, ...raceEffects: RaceEffect[]];

function dice({ roller, faces, dropped = [], passed }: Roll): RaceEffect {
  return { kind: 'dice', racer: roller ?? '', faces: [...faces, ...dropped], passed };
}

function callout(racer: string, text: string, tone: 'good' | 'bad' | 'plain'): RaceEffect {
  return { kind: 'callout', racer, text, tone };
}

function actingOf(event: RaceEvent): Acting {
  switch (event.type) {
    case 'linedUp':
      return [2400, { kind: 'breakaway' }, ...event.grid.map(({ roll }) => dice(roll))];
    case 'rerollsDealt': {
      const rolls = event.hands.flatMap(({ roll }) => (roll ? [dice(roll)] : []));
      return [rolls.length > 0 ? 900 : 0, ...rolls];
    }
    case 'rolledOff':
      return [1300, ...event.rolls.map(dice)];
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
    case 'finished':
      return [2400, { kind: 'finish' }];
    default:
      return [0];
  }
}

export const RACE_SOUNDS: Partial<Record<RaceEffect['kind'], Sound>> = {
  dice: 'dice',
  bash: 'clash',
  whip: 'arrows',
  breakaway: 'cheer',
  finish: 'cheer',
  wreck: 'gasp',
};

const USUAL_FIELD = 4;

/** A step's events are acted out together. A big field goes brisker, so that a leg takes not much longer. */
export function stagingOf({ events, after }: Frame<Chariots>): { ms: number; raceEffects: RaceEffect[] } {
  const acts = events.map(actingOf);
  const longest = Math.max(0, ...acts.map(([ms]) => ms));
  const briskness = longest < 850 ? Math.min(1, Math.sqrt(USUAL_FIELD / after.chariots.length)) : 1;
  return { ms: longest * briskness, raceEffects: acts.flatMap(([, ...raceEffects]) => raceEffects) };
}
