import { best } from '../../../core/totals';
import { campOf, opponentOf } from '../../../kit/forces';
import type { Area } from '../../../space/polygon';
import { clamp, distance, type Point } from '../../../space/pose';
import type { Edge } from '../../../space/terrain';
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
const STAND_OFF = 7;
/** What a man makes good under fire, with failed activations and halts to shoot. */
const INCHES_A_TURN = 3;

/** One by cover is taken if it is no more than so many inches further. */
function nearestPost(survey: Survey, point: Point, forCover: number = 0): Spot {
  return (
    best(survey.posts, (post) => forCover * Number(isSheltering(post.shelter)) - distance(post, point)) ??
    survey.spot(point)
  );
}

export function pointsAcross({ x, y, width, depth }: Area): Point[] {
  return [0.3, 0.5, 0.7].map((share) => ({ x: x + width * share, y: y + depth / 2 }));
}

function exitBy({ table }: State, man: Man, edge: Edge): Point {
  const [x, y] = [clamp(Math.round(man.x), 1, table.width - 1), clamp(Math.round(man.y), 1, table.depth - 1)];
  return {
    north: { x, y: 0.5 },
    south: { x, y: table.depth - 0.5 },
    west: { x: 0.5, y },
    east: { x: table.width - 0.5, y },
  }[edge];
}

function goalOf(state: State, survey: Survey, man: Man, quarries: readonly Point[]): Situation['goal'] {
  const { victory } = state;
  const leave = victory.find((term) => term.kind === 'leave');
  if (leave?.side === man.side) {
    const exit = exitBy(state, man, leave.edge);
    return {
      spot: survey.paths.hasRoom(exit) ? survey.spot(exit) : nearestPost(survey, exit),
      within: 0,
    };
  }
  const places = victory.filter((term) => term.kind === 'hold');
  const place = places[state.units.indexOf(man) % places.length];
  if (place) return { spot: nearestPost(survey, place.at), within: place.radius };
  const waits =
    leave ||
    victory.some((term) => (term.kind === 'survive' || term.kind === 'protect') && term.side === man.side);
  const quarry = best(quarries, (point) => -distance(man, point));
  return waits || !quarry ? null : { spot: nearestPost(survey, quarry), within: STAND_OFF };
}

/** `state` must be veiled for the man's side. */
export function situationOf(state: State, man: Man): Situation {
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
  const goal = goalOf(state, survey, man, enemies.length > 0 ? enemies : suspects);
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
