import { counted } from '@shared/core/words';
import { generals } from '@shared/games/generals';
import { POWERS } from '@shared/games/generals/rules/powers';
import type { Event, Generals, Result, State } from '@shared/games/generals/rules/state';
import { TABLETOP } from '@shared/games/generals/tabletop';
import type { BattleEffect, MarkTone } from '../../stage/battlefield';
import { SharedCues } from '../../table/battle/shared-cues';
import { caption, type Cue, type EventAnimator } from '../../table/battle/staging';

const RESULTS: Record<Result, [string, MarkTone]> = {
  holds: ['Holds', 'good'],
  'gives-ground': ['Gives ground', 'fire'],
  disordered: ['Gives way', 'fire'],
  breaks: ['Breaks!', 'bad'],
};
const TESTS = {
  relief: ['Relieved', 'Cannot get through'],
  pursuit: ['Not fooled', 'Pursues!'],
  mourning: ['Fights on', 'Dismayed'],
} as const;

function cueOf(event: Event, state: State): Cue | null {
  const cues = new SharedCues(TABLETOP, state);
  switch (event.type) {
    case 'bidsShown':
      return cues.shows(null, 450, event.rolls);
    case 'unitsSwapped':
    case 'unitsShifted':
    case 'ambushLaid':
    case 'generalRode':
    case 'hitRallied':
      return { kind: 'move', ms: 320, about: null };
    case 'ambushSprung':
      return { kind: 'move', ms: 700, about: event.unit, effects: [caption(event.to, 'Ambush!', 'chosen')] };
    case 'powerUsed': {
      const { unit, power } = event;
      if (state.units.some(({ id, status }) => id === unit && status !== 'fighting')) return null;
      return cues.shows(
        unit,
        420,
        [],
        { kind: 'aura', piece: unit, colour: '#ffe08a' },
        cues.says(unit, power === 'inspire' ? 'Inspire' : POWERS[power].name, 'chosen'),
      );
    }
    case 'disorderChanged':
      return { kind: 'loss', ms: 200, about: event.unit };
    case 'tested':
      return cues.tests(event.unit, 450, event.roll, TESTS[event.test][0], TESTS[event.test][1]);
    case 'orderRolled': {
      const [unit = ''] = event.units;
      return cues.shows(
        unit,
        500,
        [event.roll],
        event.moves > 0
          ? cues.says(unit, counted(event.moves, 'move'), 'good')
          : cues.says(unit, 'No order', 'bad'),
      );
    }
    case 'riskRun':
      return cues.shows(event.unit, 400, [event.roll]);
    case 'volleyShot':
      return cues.shows(event.target, 450, event.rolls.slice(0, 1), {
        kind: 'volley',
        from: event.unit,
        to: event.target,
      });
    case 'blowsStruck': {
      const clashes = event.attacks.map(({ unit, target }): BattleEffect => ({
        kind: 'clash',
        from: unit,
        to: target,
      }));
      return cues.shows(
        event.attacks[0]?.target ?? null,
        650,
        event.attacks.flatMap(({ rolls }) => rolls.slice(0, 1)),
        ...clashes,
      );
    }
    case 'moraleTested':
      return cues.shows(event.unit, 450, [event.roll], cues.says(event.unit, ...RESULTS[event.result]));
    case 'bidMade':
    case 'firstChosen':
    case 'divisionsFormed':
    case 'generalLed':
    case 'mournersFound':
    case 'moraleSettled':
      return null;
    default:
      return cues.cueOf(event, false);
  }
}

export const ANIMATOR: EventAnimator<Generals> = { rules: generals, cueOf };
