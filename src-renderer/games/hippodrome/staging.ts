import { total } from '@shared/core/totals';
import { signed } from '@shared/core/words';
import { isHome, lapOf, legKind, wrecksIn } from '@shared/games/hippodrome/course';
import type { Pace, Race, RaceEvent, Run } from '@shared/games/hippodrome/race';
import { chariotOf } from '@shared/racing/pack';
import type { Pack, RaceEffect } from '../../stage/hippodrome';
import {
  actingAtTheLine,
  callout,
  dice,
  racersOf,
  type Acting,
  type RaceStaging,
} from '../../table/racing/staging';

function packOf(race: Race): Pack {
  const { phase } = race;
  const isAtTheLine = phase === 'finish' || phase === 'over';
  return {
    lanes: race.lanes,
    lapsRun: isAtTheLine ? race.options.laps : lapOf(race, race.leg) - 1,
    leg: phase === 'start' ? 'start' : isAtTheLine ? 'finished' : legKind(race),
    racers: racersOf(race, ({ wind, damage, pace }) => (phase === 'start' ? {} : { wind, damage, pace })),
    wrecks: (phase === 'orders' || phase === 'run' ? wrecksIn(race, race.leg) : []).map(
      ({ lane, colour, emblem }) => ({ lane, colour, emblem }),
    ),
  };
}

const CRIES: Record<Pace, [text: string, tone: 'good' | 'bad' | 'plain']> = {
  ease: ['Eases', 'plain'],
  hold: ['Holds', 'plain'],
  whip: ['Whips on!', 'good'],
};

function effectsOf({ chariot, roll, lengths, following, blockedBy }: Run, mean: number): RaceEffect[] {
  if (blockedBy)
    return [dice(roll), { kind: 'blocked', racer: chariot }, callout(chariot, 'Boxed in', 'bad')];
  const words = `${signed(lengths)}${following ? ', sheltered' : ''}`;
  if (lengths <= mean) return [dice(roll), callout(chariot, words, 'plain')];
  return [dice(roll), { kind: 'surge', racer: chariot }, callout(chariot, words, 'good')];
}

function actingOf(event: RaceEvent, before: Race): Acting {
  switch (event.type) {
    case 'weatherSet':
      return [1100];
    case 'linedUp':
      return [2400, { kind: 'breakaway' }, ...event.rolls.map(dice)];
    case 'legBegan':
      return [event.leg > 0 && isHome({ ...before, leg: event.leg }) ? 1400 : 850, { kind: 'leg' }];
    case 'ordered': {
      const [text, tone] = CRIES[event.pace];
      const isSprint = event.pace === 'whip' && isHome(before);
      const isSteering = chariotOf(before, event.chariot).lane !== event.lane;
      return [isSteering ? 560 : 400, callout(event.chariot, isSprint ? 'Sprints!' : text, tone)];
    }
    case 'bashed':
      return [
        1000,
        dice(event.roll),
        callout(event.chariot, 'Bash!', 'bad'),
        { kind: 'bash', racer: event.chariot, target: event.target, landed: event.victim !== null },
      ];
    case 'controlTested':
      return [1100, ...event.rolls.map(dice)];
    case 'mishapRolled':
      return [
        950,
        dice(event.roll),
        { kind: event.mishap === 'scrape' ? 'stumble' : 'swerve', racer: event.chariot },
        callout(event.chariot, event.mishap === 'tip' ? 'Tipping over!' : 'Skids', 'bad'),
      ];
    case 'saveRolled':
      return [950, dice(event.roll)];
    case 'damaged':
      return [950, callout(event.chariot, 'Damaged', 'bad')];
    case 'wrecked':
      return [1700, { kind: 'wreck', racer: event.chariot }];
    case 'ran': {
      const mean = total(event.runs, ({ lengths }) => lengths) / event.runs.length;
      // The run for the line is drawn out.
      return [isHome(before) ? 3200 : 1500, ...event.runs.flatMap((run) => effectsOf(run, mean))];
    }
    case 'rolledOff':
      return [2200, ...event.rolls.map(dice)];
    case 'finished':
      return actingAtTheLine(event);
    case 'arranged':
      return [600];
    default:
      return [0];
  }
}

export const STAGING: RaceStaging<Race, RaceEvent> = { packOf, actingOf };
