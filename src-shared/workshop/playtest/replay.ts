import { beginMatch, playComputers } from '../../core/match/loop';
import type { MatchRecord } from '../../core/match/record';
import type { Catalog } from '../../kit/rule-sets/catalog';
import { DEFAULT_LEVEL, playerIn } from '../../players/levels';
import type { Round } from './running';

/** One game of a playtest, played again as a match. A habit is no seat, so `drilled` takes its chair afterwards. */
export function replayOf(
  catalog: Catalog,
  { rules: id, version, seed }: Omit<Round, 'from' | 'games'>,
): MatchRecord {
  const rules = catalog.ruleSet(id);
  const seats = Object.fromEntries(
    Object.entries(version.players).map(([side, player]) => [side, { player }]),
  );
  const begun = beginMatch(rules, { ...version, seed, seats, otherwise: DEFAULT_LEVEL });
  const { record } = playComputers(begun, (player) => playerIn(rules, player));
  const chairs = Object.entries(record.seats).map(
    ([side, seat]) =>
      [side, rules.habits?.[seat.player] ? { ...seat, player: DEFAULT_LEVEL } : seat] as const,
  );
  return { ...record, seats: Object.fromEntries(chairs) };
}
