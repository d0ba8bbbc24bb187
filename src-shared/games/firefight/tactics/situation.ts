import type { BattlePlan, UnitTask } from '../../../core/rules/battle-plan';
import { best } from '../../../core/totals';
import { campOf, opponentOf } from '../../../kit/forces';
import { pointsAcross } from '../../../kit/opponent/field';
import { isWaiting, shortOf, taskOf } from '../../../kit/opponent/tasks';
import { clamp, distance, type Point } from '../../../space/pose';
import { isSheltering } from '../ground/cover';
import { Survey, surveyOf, type Spot } from '../ground/survey';
import { spottedBy, type Man, type State } from '../rules/state';

/** What a commander has in mind as he gives one man an order. It is made from what his side knows, and nothing else. */
export interface Situation {
  state: State;
  survey: Survey;
  enemies: Man[];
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

/** One by cover is taken if it is no more than so many inches further. */
function nearestPost(survey: Survey, point: Point, forCover: number = 0): Spot {
  return (
    best(survey.posts, (post) => forCover * Number(isSheltering(post.shelter)) - distance(post, point)) ??
    survey.spot(point)
  );
}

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
    return { spot: survey.paths.hasRoom(exit) ? survey.spot(exit) : nearestPost(survey, exit), within: 0 };
  }
  // One who is at his post is free to look for cover.
  if (to && role !== 'strike')
    return isWaiting(task) && shortOf(task, man) === 0 ? null : { spot: nearestPost(survey, to), within };
  const quarry = best(quarries, (point) => -distance(man, point) - (to ? distance(to, point) / 3 : 0));
  return quarry ? { spot: nearestPost(survey, quarry), within: STAND_OFF } : null;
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
    ...home.map((point) => nearestPost(survey, point, 6)),
  ];
  const goal = goalOf(state, survey, man, taskOf(plan, man), enemies.length > 0 ? enemies : suspects);
  const turnsNeeded = 1 + inchesToGoal({ survey, goal }, survey.spot(man)) / INCHES_A_TURN;
  return {
    state,
    survey,
    enemies,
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
