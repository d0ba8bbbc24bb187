// Putting a battle's units on the table.
import { Refused } from '../../core/refusal';
import type { SideId } from '../../core/side';
import { counted } from '../../core/words';
import { awaitingDeployment, takeTheField, type DeploymentRules } from '../../kit/deployment';
import { isFighting, type Arrival } from '../../kit/forces';
import { areRuledAlike } from '../../space/grid';
import type { Troop } from '../file/game';
import { footprintIn } from '../file/table-size';
import { blockedIn } from '../ground/refusals';
import { marchingIn } from './marching';
import { situation, type Referee } from './referee';
import { FRESH_TURN, type Options, type Setup, type State, type Unit, type UnitEntry } from './state';
import { leaderIn, strengthIn } from './troops';

export function newUnit(
  referee: Referee,
  entry: UnitEntry,
  side: SideId,
  arrival: Arrival | null = null,
): Unit {
  const { game } = referee;
  const troop = referee.troops.of(entry.troop);
  const { id, name, quality } = entry;
  const brought = strengthIn(game, entry) ?? troop.strength;
  // A house rule may have lowered a troop type's strength since the army was drawn up, but not a profile's.
  if (brought > troop.strength && game.lists.profile.some(({ kind }) => kind === 'strength'))
    throw new Refused(
      'over-strength',
      `${name} can have at most ${counted(troop.strength, ...(game.wording.measure ?? (['point', 'points'] as const)))}.`,
    );
  const strength = Math.min(brought, troop.strength);
  const unit: Unit = {
    id,
    side,
    name,
    x: 0,
    y: 0,
    facing: 0,
    ...footprintIn(game),
    status: 'awaited',
    arrival,
    troop: troop.profile,
    quality,
    hero: leaderIn(game, entry),
    strength,
    fielded: strength,
    broke: [],
    markers: [],
    counters: {},
    formation: game.blocks?.formations[0]?.name ?? null,
    turn: FRESH_TURN,
  };
  return resized(referee, unit);
}

/** The unit with the footprint that its shape gives it. */
export function resized(referee: Referee, unit: Unit): Unit {
  const { width, depth } = marchingIn(referee)?.shapeOf(unit) ?? unit;
  return { ...unit, width, depth };
}

/** The furthest that fresh troops go with one action. */
function paceOf({ game, stances }: Referee, troop: Troop): number {
  const now = situation(stances.of(troop), null, 1, 0, 1);
  return Math.max(
    0,
    ...game.actions.map((action) =>
      'distance' in action && action.when.value(now) ? action.distance.value(now) : 0,
    ),
  );
}

export function deploymentRules(referee: Referee): DeploymentRules<State> {
  return (
    marchingIn(referee)?.way ?? {
      surroundingsOf(state, unit) {
        const pieces = state.units.filter((other) => isFighting(other) && other.id !== unit.id);
        return {
          table: state.table,
          footing: referee.moverOf(state, unit).travel.footing,
          pieces,
          solid: pieces,
        };
      },
      // The slowest take the centre of the line, and the fastest its wings.
      distanceFromCentre: ({ troop }) => paceOf(referee, referee.troops.of(troop)),
      blockedBy: (obstacle, unit) => blockedIn(referee.game, referee.troops.of(unit.troop), obstacle, unit),
    }
  );
}

export const NOT_BEGUN = {
  first: null,
  fallen: [],
  playing: null,
  stage: 0,
  active: null,
  points: null,
  tasks: [],
  aims: [],
  pack: [],
  held: [],
  played: [],
  anyActed: false,
} satisfies Partial<State>;

export function start(referee: Referee, setup: Setup, options: Options): State {
  const { table, name } = referee.game;
  if (!areRuledAlike(setup.table, table))
    throw new Refused(
      'wrong-ground',
      `${name} is played on ${table.grid?.kind ?? 'open ground'}, and this table is ruled in another way.`,
    );
  const state: State = {
    ...awaitingDeployment(setup, options, (entry: UnitEntry, side, arrival) =>
      newUnit(referee, entry, side, arrival),
    ),
    ...NOT_BEGUN,
  };
  return takeTheField(deploymentRules(referee), state, setup);
}
