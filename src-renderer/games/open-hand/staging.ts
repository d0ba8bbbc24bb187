import { sentenceCase } from '@shared/core/words';
import { isWrestling, slownessOf } from '@shared/games/open-hand/blows';
import { blowOf } from '@shared/games/open-hand/contest';
import type { Duel, DuelEvent, OpenHand } from '@shared/games/open-hand/duel';
import { fencerOf, foeOf, worstWound } from '@shared/games/open-hand/fencers';
import { WOUND_NAMES } from '@shared/games/open-hand/narration';
import type { FighterCue, Staging } from '../../stage/arena/arena-stage';
import type { Frame } from '../../table/match/play-surface';

const MS: Partial<Record<DuelEvent['type'], number>> = {
  dealt: 400,
  revealed: 1100,
  closed: 550,
  blowsCame: 1200,
  blowLost: 700,
  contested: 1100,
  mended: 1000,
  judged: 800,
  injured: 1100,
  shrugged: 900,
  seized: 800,
  stunned: 1000,
  knockedOut: 1200,
  distanceSet: 600,
  dragged: 1400,
  skyRead: 900,
  cursed: 2000,
};

function cuesOf(event: DuelEvent, duel: Duel): FighterCue[] {
  switch (event.type) {
    case 'blowsCame':
      return event.why === 'alone'
        ? []
        : event.sides.map((actor) => ({ actor, notice: event.why === 'together' ? 'Together' : 'First' }));
    case 'contested': {
      const [one, other] = event.rolls.map(({ side }) => side ?? '') as [string, string];
      if (event.kind === 'distance') return [one, other].map((actor) => ({ actor, gesture: 'feint' }));
      const blow = blowOf(duel, one);
      const gesture = isWrestling(blow)
        ? 'grapple'
        : slownessOf(fencerOf(duel, one), blow) === 1
          ? 'cut'
          : 'thrust';
      return [
        { actor: one, gesture },
        { actor: other, gesture: 'parry' },
      ];
    }
    case 'judged':
      return [
        {
          actor: foeOf(duel, event.by).id,
          ...(event.result === 'miss'
            ? { notice: 'Parried', burst: 'sparks' }
            : { notice: `Hit by ${event.margin}` }),
        },
      ];
    case 'injured':
      return [
        {
          actor: event.side,
          gesture: 'flinch',
          burst: 'blood',
          notice: sentenceCase(WOUND_NAMES[worstWound(event)]),
        },
      ];
    case 'shrugged':
      return [{ actor: event.side, notice: 'Only a scratch' }];
    case 'seized':
      return [{ actor: foeOf(duel, event.side).id, notice: 'Held' }];
    case 'stunned':
    case 'knockedOut':
      return [
        {
          actor: event.side,
          gesture: 'tumble',
          notice: event.type === 'stunned' ? 'Stunned' : 'Knocked out',
        },
      ];
    case 'cursed':
      return [{ actor: event.side, gesture: 'flinch', notice: 'Cursed' }];
    default:
      return [];
  }
}

export function stagingOf({ events, before }: Frame<OpenHand>): Staging {
  const cues = events.flatMap((event) => cuesOf(event, before));
  return {
    ms: Math.max(0, ...events.map(({ type }) => MS[type] ?? 0)),
    cues: cues.filter((cue, index) => cues.findIndex(({ actor }) => actor === cue.actor) === index),
  };
}
