import type { Game } from '../rules/rules';
import type { SideId } from '../side';
import { attempt, requireSides, seated, settle } from './loop';
import {
  amended,
  HUMAN,
  openFights,
  peopleIn,
  tablePlayIn,
  type Match,
  type Seat,
  type SeatChange,
} from './record';

/** Hands sides to other players, or switches their real dice or their real table. */
export function reseat<G extends Game>(
  match: Match<G>,
  changes: Readonly<Record<SideId, SeatChange>>,
): Match<G> {
  const { seats, typing } = match.record;
  requireSides(Object.keys(seats), Object.keys(changes));
  const unattended = Object.entries(seats).every(
    ([side, seat]) => seated(seat, changes[side]).player !== HUMAN,
  );
  const watched = unattended ? peopleIn(match.record) : [];
  const changed = Object.entries(seats).map(([side, seat]): [SideId, Seat] => [
    side,
    { ...seated(seat, changes[side]), ...(watched.includes(side) && { watched: true }) },
  ]);
  const reseated = amended(match, { seats: Object.fromEntries(changed) });
  const play = tablePlayIn(match.record) || typing ? null : tablePlayIn(reseated.record);
  // A battle that moves to a real table is set out with a tape.
  const edit = play && match.line.length > 0 && match.ruleSet.rounding?.(match.state, null, play);
  if (edit) return settle(attempt(reseated, { kind: 'edit', edit, follows: 'rounding' }).match);
  if (openFights(match).length > 0 && openFights(reseated).length === 0) return settle(reseated);
  if (!typing || changed.every(([side, seat]) => seat.realDice === seats[side]?.realDice)) return reseated;
  // The faces typed so far may have been another side's, so the waiting step starts again.
  return settle(attempt(reseated, typing.cause).match);
}

/** The seats with every side given to the computer, and real dice put away. A person's side goes to `level`, unless `levels` names it. */
export function computerSeats(
  seats: Readonly<Record<SideId, Seat>>,
  level: string,
  levels: Readonly<Record<SideId, string>> = {},
): Record<SideId, Seat> {
  const handed = Object.entries(seats).map(([side, seat]): [SideId, Seat] => [
    side,
    { ...seat, player: levels[side] ?? (seat.player === HUMAN ? level : seat.player), realDice: false },
  ]);
  return Object.fromEntries(handed);
}

export function handOver<G extends Game>(
  match: Match<G>,
  level: string,
  levels: Readonly<Record<SideId, string>> = {},
): Match<G> {
  return reseat(match, computerSeats(match.record.seats, level, levels));
}
