import type { BoutEvent, Gladiators } from '@shared/games/gladiators/bout';
import type { FighterCue, Staging } from '../../stage/arena/arena-stage';
import type { Frame } from '../../table/match/play-surface';

const MS: Partial<Record<BoutEvent['type'], number>> = {
  activated: 1000,
  rolledOff: 700,
  moved: 450,
  maneuvered: 650,
  sideGained: 600,
  facedAgain: 600,
  struck: 800,
  woundTested: 750,
  groundTested: 650,
  fell: 1200,
};

function cuesOf(event: BoutEvent): FighterCue[] {
  switch (event.type) {
    case 'maneuvered':
      return [
        { actor: event.by, gesture: 'feint', notice: event.passed ? 'Round the side' : 'No way round' },
      ];
    case 'struck': {
      const gesture =
        event.approach === 'side' ? 'side-cut' : event.approach === 'charging' ? 'thrust' : 'cut';
      return [
        { actor: event.by, gesture },
        { actor: event.at, notice: event.roll.passed ? 'Hit' : 'Miss' },
      ];
    }
    case 'woundTested':
      return [
        event.roll.passed
          ? { actor: event.at, gesture: 'parry', burst: 'sparks', notice: 'No wound' }
          : { actor: event.at, gesture: 'flinch', burst: 'blood', notice: 'Wounded' },
      ];
    case 'groundTested':
      return [
        { actor: event.at, notice: event.roll.passed ? 'Holds' : event.to ? 'Driven back' : 'Cornered' },
      ];
    default:
      return [];
  }
}

export function stagingOf({ events, before }: Frame<Gladiators>): Staging {
  // Someone who has the side is standing there already.
  const cues = events.flatMap(cuesOf).map((cue): FighterCue => {
    const there =
      cue.gesture === 'side-cut' && before.fighters.some(({ id, flanking }) => id === cue.actor && flanking);
    return there ? { ...cue, gesture: 'cut' } : cue;
  });
  const waits = events.some((event) => event.type === 'acted' && event.action === 'pass');
  return { ms: Math.max(waits ? 500 : 0, ...events.map(({ type }) => MS[type] ?? 0)), cues };
}
