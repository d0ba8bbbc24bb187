// What happened in a battle, read from any game's steps: who lost what to whom, where, and how much it mattered.
import type { Roll } from '../../core/dice/roll';
import type { SideId } from '../../core/side';
import { total } from '../../core/totals';
import { findUnit, type TableState, type TableUnit } from '../../kit/forces';
import { leadIn, type PlayedStep } from '../../kit/review/turning-points';
import type { ArmyStanding, Tabletop } from '../../kit/tabletop';
import { scoreOf } from '../../kit/victory';
import { pieceAmong } from '../../scene/table/piece';
import { gapBetween } from '../../space/block';
import { CELL } from '../../space/grid';
import { pointOf, type Point } from '../../space/pose';
import { rollsIn, type Played } from '../telling/played';

export interface Battle extends Played {
  tabletop: Tabletop<TableState>;
  steps: (PlayedStep & Played['frames'][number])[];
  /** As the first turn began, and as things now stand. */
  first: TableState;
  last: TableState;
  blows: Blow[];
  /** How each turn ended, from the deployment on, and the first army's chances then. */
  ends: TableState[];
  chances: number[];
}

/** One unit's loss to one cause in one step. */
export interface Blow {
  step: number;
  turn: number;
  victim: TableUnit;
  /** Null where the record names no enemy. */
  by: TableUnit | null;
  amount: number;
  /** The victim was lost by it. */
  isFatal: boolean;
  /** `shot` and `afar` are both from a distance, and only the first is known to be shooting. */
  how: 'close' | 'shot' | 'afar' | 'test' | 'morale' | 'unknown';
  /** The game's words for the test that the victim took, and for what favoured the attacker. */
  test: string;
  helps: string[];
  /** The enemies at close quarters with a unit whose loss the record puts down to nobody. */
  pressing: TableUnit[];
  /** The heroes who fell with it. */
  heroes: string[];
  /** Null for a unit that was out of sight. */
  at: Point | null;
  /** How far it moved the chances. */
  weight: number;
}

/** Units this near, in inches, are at close quarters. On a grid they also are if their cells are neighbours. */
const CLOSE = 1;
const SHOOTING = /shoot|shot|fire\b|missile|volley|bombard|arrow/i;
/** In shares of the way to breaking: a fallen hero, and a lead of all the points at the turn limit. */
const [HERO, OBJECTIVES] = [0.08, 0.5];
/** How much a lead tells while both armies are whole, and how much more once one is about to break. */
const STEEPNESS = { fresh: 2.5, worn: 3 };

/** How much of the way to breaking an army is. */
export function wearOf({ lost, breaksAt }: ArmyStanding): number {
  return lost / Math.max(1, breaksAt);
}

/** Roughly the first army's chance of winning. It levels off, so a blow counts for less once the day is decided. */
function chanceIn(tabletop: Tabletop<TableState>, state: TableState): number {
  const [first, second] = tabletop.standings(state);
  const ground = state.victory.filter(({ kind }) => kind === 'hold');
  const points = total(ground, (term) => ('points' in term ? term.points : 0));
  const held = points && (scoreOf(ground, first, second) - scoreOf(ground, second, first)) / points;
  const lead =
    leadIn(tabletop, state) +
    HERO * (second.fallenHeroes.length - first.fallenHeroes.length) +
    OBJECTIVES * held * Math.min(1, state.turn / state.turnLimit);
  const wear = Math.min(1, Math.max(wearOf(first), wearOf(second)));
  return 1 / (1 + Math.exp(-(STEEPNESS.fresh + STEEPNESS.worn * wear) * lead));
}

export function strengthIn(tabletop: Tabletop<TableState>, state: TableState, id: string): number {
  const unit = findUnit(state, id);
  return !unit || unit.status === 'lost' ? 0 : tabletop.strength(state, id).left;
}

function helpsIn({ rules }: Played, rolls: readonly Roll[]): string[] {
  const reasons = rolls.flatMap(({ modifiers, under }) =>
    modifiers.filter(
      ({ add = 0, dice = 0, times = 1, edge, reroll }) =>
        (under ? -add : add) > 0 || dice > 0 || times > 1 || edge === 'advantage' || reroll,
    ),
  );
  // A reason with dots in it is a formula's, and has no name of its author's.
  return [
    ...new Set(
      reasons
        .filter(({ reason, house }) => house || !reason.includes('.'))
        .map(({ reason }) => rules.labels[reason] ?? reason),
    ),
  ];
}

function blowsIn(
  played: Played,
  tabletop: Tabletop<TableState>,
  frame: Battle['steps'][number],
  step: number,
): Blow[] {
  const { rules } = played;
  const { before, after, events, lines } = frame;
  const lossOf = ({ id }: TableUnit): number =>
    strengthIn(tabletop, before, id) - strengthIn(tabletop, after, id);
  const victims =
    before.units === after.units
      ? []
      : before.units.filter((unit) => findUnit(after, unit.id) && lossOf(unit) > 0);
  if (victims.length === 0) return [];
  const harms = events.flatMap((event) => rules.playtestSupport?.harm(event) ?? []);
  const [rolls, pieces, piecesAfter] = [rollsIn(frame), tabletop.pieces(before), tabletop.pieces(after)];
  const fallenIn = (state: TableState): string[] =>
    tabletop.standings(state).flatMap((it) => it.fallenHeroes);
  const fallen = tabletop
    .heroes(after)
    .filter(({ id }) => fallenIn(after).includes(id) && !fallenIn(before).includes(id));
  const chance = chanceIn(tabletop, before);
  const slope = 0.15 + 4 * chance * (1 - chance);

  return victims.flatMap((victim) => {
    const piece = pieceAmong(pieces, victim.id);
    const standing = tabletop.standings(before).find(({ side }) => side === victim.side);
    const army = total(
      before.units.filter(({ side }) => side === victim.side),
      ({ id }) => tabletop.strength(before, id).fielded,
    );
    const breaksAt = Math.max(1, (army * (standing?.breaksAt ?? 1)) / Math.max(1, standing?.strength ?? 1));
    const isLost = findUnit(after, victim.id)?.status === 'lost';
    const isOnlyVictim = victims.filter(({ side }) => side === victim.side).length === 1;
    const heroes = fallen.filter(
      ({ id, side }) => side === victim.side && (id === victim.id || (isOnlyVictim && !findUnit(after, id))),
    );
    const own = harms.filter(({ to, amount }) => to === victim.id && amount > 0);
    const causes = own.length > 0 ? own : [{ by: null, to: victim.id, amount: 1 }];

    const isCloseTo = (id: string | undefined): boolean =>
      [pieces, piecesAfter].some((all) => {
        const other = pieceAmong(all, id);
        return piece && other && gapBetween(piece, other) <= (before.table.grid ? 0.75 * CELL : CLOSE);
      });

    return causes.map((harm, index): Blow => {
      const enemy = harm.by === null ? undefined : findUnit(after, harm.by);
      const by = enemy && enemy.side !== victim.side ? enemy : null;
      const attack = rolls.filter(({ roller, target }) => roller === by?.id && target !== undefined);
      const hasAttack = rolls.some(({ target }) => target !== undefined);
      const test = hasAttack ? undefined : rolls.find(({ roller }) => roller === victim.id);
      const isClose = isCloseTo(by?.id);
      const words = [
        ...attack.map(({ name }) => rules.labels[name] ?? name),
        ...lines.filter((line) => line.pieces?.includes(by?.id ?? '')).map(({ rule }) => rule),
      ];
      const amount = (lossOf(victim) * harm.amount) / total(causes, (it) => it.amount);
      const isLast = index === causes.length - 1;
      return {
        step,
        turn: Math.max(1, before.turn),
        victim,
        by,
        amount,
        isFatal: isLost && isLast,
        how: test
          ? 'test'
          : !by
            ? lines.some(({ rule = '', pieces }) => /morale|rout\b/.test(rule) && pieces?.includes(victim.id))
              ? 'morale'
              : 'unknown'
            : SHOOTING.test(words.join()) && !isClose
              ? 'shot'
              : isClose
                ? 'close'
                : 'afar',
        test: test ? ((rules.labels[test.name] ?? '').split(':')[0] ?? '') : '',
        helps: helpsIn(
          played,
          attack.filter(({ target }) => target === victim.id),
        ),
        pressing:
          isLost && !by ? before.units.filter(({ id, side }) => side !== victim.side && isCloseTo(id)) : [],
        heroes:
          isLast && !tabletop.singleMen
            ? heroes.filter(({ id }) => id !== victim.id).map(({ name }) => name)
            : [],
        at: piece ? pointOf(piece) : null,
        weight: slope * (amount / breaksAt + (isLast ? HERO * heroes.length + 0.04 * Number(isLost) : 0)),
      };
    });
  });
}

export function battleOf(played: Played, tabletop: Tabletop<TableState>): Battle {
  const steps = played.frames as Battle['steps'];
  const last = played.end as TableState;
  const start = played.match.start as TableState;
  const ends = Array.from({ length: last.turn + 1 }, (_, turn) =>
    start.turn > turn ? start : (steps.find(({ after }) => after.turn > turn)?.after ?? last),
  );
  return {
    ...played,
    tabletop,
    steps,
    first: ends[0] ?? last,
    ends,
    last,
    blows: steps.flatMap((frame, step) => blowsIn(played, tabletop, frame, step)),
    chances: ends.map((state, turn) => (turn === 0 ? 0.5 : chanceIn(tabletop, state))),
  };
}

/** One side's chances at the end of each turn. */
export function chancesOf({ chances, last }: Battle, side: SideId): number[] {
  return chances.map((chance) => (side === last.camps[0].side.id ? chance : 1 - chance));
}
