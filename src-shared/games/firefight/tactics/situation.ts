import type { BattlePlan, UnitTask } from '../../../core/rules/battle-plan';
import { best } from '../../../core/totals';
import { campOf, opponentOf, unitsOf } from '../../../kit/forces';
import { pointsAcross } from '../../../kit/opponent/field';
import { isWaiting, shortOf, taskOf } from '../../../kit/opponent/tasks';
import { clamp, distance, type Point } from '../../../space/pose';
import { Survey, surveyOf, type Spot } from '../ground/survey';
import { isLow, isSuppressed, spottedBy, type Man, type State } from '../rules/state';
import { pairingOf, type Pairing } from './shot-chances';

/** An enemy as one man sees him, which is the same wherever the man thinks of going. */
interface Foe {
  enemy: Man;
  spot: Spot;
  low: boolean;
  suppressed: boolean;
  /** The man's shots at him, and his at the man. */
  at: Pairing;
  from: Pairing;
}

/** What a commander has in mind as he gives one man an order. It is made from what his side knows, and nothing else. */
export interface Situation {
  state: State;
  survey: Survey;
  /** Where he stands, and where the rest of his side do. */
  from: Spot;
  friends: Spot[];
  enemies: Man[];
  foes: Foe[];
  /** An unspotted enemy is taken to be like himself. */
  unseen: Pairing;
  /** Where unspotted enemies are most likely to be. */
  suspects: Spot[];
  /** Where the man should be heading, and how near is near enough. */
  goal: { spot: Spot; within: number } | null;
  /** About 1 when he has only just the time to fight his way there. */
  lateness: number;
}

/** Hunters stop this far from their quarry. */
export const STAND_OFF = 7;
/** What a man makes good under fire, with failed activations and halts to shoot. */
export const INCHES_A_TURN = 3;

function goalOf(
  { table }: State,
  survey: Survey,
  man: Man,
  task: UnitTask,
  quarries: readonly Point[],
): Situation['goal'] {
  const { role, to, within = 0 } = task;
  if (role === 'exit' && to) {
    const exit = {
      x: clamp(Math.round(to.x), 0.5, table.width - 0.5),
      y: clamp(Math.round(to.y), 0.5, table.depth - 0.5),
    };
    return { spot: survey.paths.hasRoom(exit) ? survey.spot(exit) : survey.nearestPost(exit), within: 0 };
  }
  // One who is at his post is free to look for cover.
  if (to && role !== 'strike')
    return isWaiting(task) && shortOf(task, man) === 0 ? null : { spot: survey.nearestPost(to), within };
  const quarry = best(quarries, (point) => -distance(man, point) - (to ? distance(to, point) / 3 : 0));
  return quarry ? { spot: survey.nearestPost(quarry), within: STAND_OFF } : null;
}

/** `state` must be veiled for the man's side. */
export function situationOf(state: State, man: Man, plan: BattlePlan): Situation {
  const survey = surveyOf(state.table);
  const enemies = spottedBy(state, man.side);
  const hidden = state.units.filter(({ status }) => status === 'hidden');
  const { zone } = campOf(state, opponentOf(state, man.side));
  const lost = hidden.flatMap(({ lastKnown }) => lastKnown ?? []);
  const home = hidden.length > lost.length ? pointsAcross(zone) : [];
  const suspects = [
    ...lost.slice(0, 3).map((point) => survey.spot(point)),
    ...home.map((point) => survey.nearestPost(point, 6)),
  ];
  const goal = goalOf(state, survey, man, taskOf(plan, man), enemies.length > 0 ? enemies : suspects);
  const from = survey.spot(man);
  const turnsNeeded = 1 + inchesToGoal({ survey, goal }, from) / INCHES_A_TURN;
  return {
    state,
    survey,
    from,
    friends: unitsOf(state, man.side)
      .filter(({ id }) => id !== man.id)
      .map((friend) => survey.spot(friend)),
    enemies,
    foes: enemies.map((enemy) => ({
      enemy,
      spot: survey.spot(enemy),
      low: isLow(enemy),
      suppressed: isSuppressed(state, enemy),
      at: pairingOf(state.options, man, enemy),
      from: pairingOf(state.options, enemy, man),
    })),
    unseen: pairingOf(state.options, man, man),
    suspects,
    goal,
    lateness: Math.min(3, (turnsNeeded / (state.turnLimit - state.turn + 1)) ** 2),
  };
}

export function inchesToGoal({ survey, goal }: Pick<Situation, 'survey' | 'goal'>, spot: Spot): number {
  return goal
    ? Math.max(0, (survey.route(goal.spot, spot)?.inches ?? 2 * distance(goal.spot, spot)) - goal.within)
    : 0;
}
