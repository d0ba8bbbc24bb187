import { musket } from '@shared/games/musket';
import type { Event, Musket, State } from '@shared/games/musket/state';
import { TABLETOP } from '@shared/games/musket/tabletop';
import type { BattleEffect } from '../../stage/battlefield';
import { SharedCues } from '../../table/battle/shared-cues';
import type { Cue, EventAnimator } from '../../table/battle/staging';

const FAILURES = { faltered: 'Falters', square: 'Repulsed', evaded: 'Nobody there' };

function cueOf(event: Event, state: State): Cue | null {
  const cues = new SharedCues(TABLETOP, state);
  switch (event.type) {
    case 'rolledOff':
      return cues.shows(null, 450, event.rolls);
    case 'formationTried':
      return cues.tests(event.unit, 450, event.roll, `Form ${event.formation}!`, 'Muddle');
    case 'formationChanged':
      return { kind: 'move', ms: 250, about: event.unit };
    case 'volleyFired': {
      const { unit: from, target: to, kind, rolls } = event;
      const shell: BattleEffect[] = kind === 'template' ? [{ kind: 'stone', from, to }] : [];
      return cues.shows(to, 650, rolls, { kind: 'smoke', from, to }, ...shell);
    }
    case 'unitDisrupted':
      return cues.cries(event.unit, 300, 'Disrupted', 'fire');
    case 'squareCharged':
      return cues.tests(event.square, 500, event.roll, 'The square holds', 'Broken into!');
    case 'chargeFailed':
      return cues.cries(event.unit, 250, FAILURES[event.why], 'fire');
    case 'blowsStruck':
      return cues.shows(
        event.rolls[0]?.target ?? null,
        650,
        event.rolls,
        ...event.rolls.map(({ roller, target = '' }): BattleEffect => ({
          kind: 'clash',
          from: roller ?? '',
          to: target,
        })),
      );
    case 'moraleTested':
      return cues.shows(event.unit, 420, [event.roll]);
    case 'recoveryTested':
      return cues.shows(
        event.unit,
        420,
        [event.roll],
        ...(event.roll.passed ? [cues.says(event.unit, 'Rallied', 'good')] : []),
      );
    case 'turnBegan':
    case 'phaseBegan':
    case 'taskDone':
    case 'targetsChosen':
      return null;
    default:
      return cues.cueOf(event, true);
  }
}

export const ANIMATOR: EventAnimator<Musket> = { rules: musket, cueOf };
