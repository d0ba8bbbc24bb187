import type { Match } from '../../core/match/record';
import { soleViewerOf } from '../../core/match/view';
import { viewOf } from '../../core/rules/play';
import type { SideId } from '../../core/side';
import { standInsFor, type Level } from '../../players/levels';
import type { ChanceQuestion, Chances } from '../../players/win-chances';

/** A veteran's trial costs about ten times a drilled player's. */
const MOST_VETERAN_TRIALS = 24;

export interface Forecast extends Chances {
  /** Who would fight each side. */
  levels: Record<SideId, Level>;
}

/** Trials of a battle by those who would fight it. A master thinks for seconds over each, so a veteran stands in for him. */
export function trialsOf({ ruleSet, state, record }: Match, wanted: number): ChanceQuestion {
  const viewer = soleViewerOf(record);
  const players = Object.entries(standInsFor(record.seats)).map(
    ([side, level]) =>
      [side, { ...record.seats[side], player: level === 'master' ? 'veteran' : level }] as const,
  );
  const slow = players.some(([, { player }]) => player === 'veteran');
  return {
    view: viewOf(ruleSet, state, viewer),
    viewer,
    houseRules: record.houseRules,
    samples: slow ? Math.min(wanted, MOST_VETERAN_TRIALS) : wanted,
    players: Object.fromEntries(players),
  };
}
