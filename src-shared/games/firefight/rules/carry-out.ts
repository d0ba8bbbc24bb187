import { Dice } from '../../../core/dice/dice';
import { enemiesOf, isFighting, unitOf } from '../../../kit/forces';
import { bearing, distance, pointOf, type Point, type Pose } from '../../../space/pose';
import { stopsOn, type Route } from '../ground/paths';
import { surveyOf } from '../ground/survey';
import { mayReact, tryToSpot } from './dice-pools';
import { Recorder } from './evolve';
import { drawReactions, fire, likeliestTarget, lookFor } from './fire';
import { throwGrenade } from './grenades';
import { BASE, firingIn, leavesAt } from './orders';
import { coverDice, coverSeen, sees } from './sight';
import {
  isPace,
  isSuppressed,
  type Deed,
  type Man,
  type Order,
  type Pace,
  type State,
  type Task,
} from './state';

/** Inches between the points of a move at which the enemy may see him. */
const STRIDE = 1.5;

/** The poses of a move, with where he starts. He stops short of anyone whom he did not know was there. */
export function courseOf(state: State, man: Man, route: Route, among: readonly Man[] = state.units): Pose[] {
  const points = [pointOf(man), ...stopsOn(man, route, STRIDE)];
  const poses = points.map((point, at) => ({
    x: point.x,
    y: point.y,
    facing: at === 0 ? man.facing : bearing(points[at - 1] ?? point, point),
  }));
  const free = poses.findLastIndex((pose) =>
    among.every((it) => it === man || !isFighting(it) || distance(it, pose) >= BASE),
  );
  return poses.slice(0, Math.max(0, free) + 1);
}

/** The enemy fires where he is worst off: where he has least cover from someone who sees him. -1 if nobody does. */
export function worstPlaceOn(
  state: State,
  course: readonly Pose[],
  deed: Deed,
  enemies: readonly Man[],
): number {
  const perils = course.map((pose) =>
    Math.max(
      0,
      ...enemies.map((enemy) => {
        const cover = coverSeen(state, { x: pose.x, y: pose.y, deed }, enemy);
        return cover === null
          ? 0
          : isSuppressed(state, enemy)
            ? 1
            : (mayReact(state, enemy) ? 20 : 10) - coverDice(state, cover);
      }),
    ),
  );
  const worst = Math.max(...perils);
  return worst > 0 ? perils.indexOf(worst) : -1;
}

function provoke(recorder: Recorder, id: string, dice: Dice): void {
  const { spotted, deed } = unitOf(recorder.state, id);
  if (!spotted) lookFor(recorder, id, dice);
  else if (deed !== 'cover') drawReactions(recorder, id, dice);
}

/** Unless he is put down on the way, he gets there. */
function move(recorder: Recorder, man: Man, deed: Pace, to: Point, dice: Dice): void {
  const { state } = recorder;
  const survey = surveyOf(state.table);
  const course = courseOf(
    state,
    man,
    survey.route(survey.spot(man), survey.spot(to)) ?? { points: [], inches: 0 },
  );
  const worst = worstPlaceOn(state, course, deed, enemiesOf(state, man.side));
  const go = (path: Pose[]): void =>
    void (path.length > 0 && recorder.record({ type: 'manMoved', unit: man.id, path }));
  if (worst < 0 && man.spotted) recorder.record({ type: 'contactBroken', unit: man.id });
  recorder.record({ type: 'deedBegun', unit: man.id, deed });
  go(course.slice(1, Math.max(0, worst) + 1));
  if (worst >= 0) provoke(recorder, man.id, dice);
  if (!isFighting(unitOf(recorder.state, man.id))) return;
  go(course.slice(Math.max(0, worst) + 1));
  if (leavesAt(state, man, unitOf(recorder.state, man.id)))
    recorder.record({ type: 'manLeft', unit: man.id });
}

/** An unspotted man has his shot before anyone looks for him. */
function begin(recorder: Recorder, man: Man, { deed, to }: Order, dice: Dice): void {
  if (isPace(deed) && to) return move(recorder, man, deed, to, dice);
  recorder.record({ type: 'deedBegun', unit: man.id, deed });
  if (man.spotted || !firingIn(deed)) provoke(recorder, man.id, dice);
}

/** He tries for each unspotted enemy in his sight, and gives those that he finds. */
function lookAbout(recorder: Recorder, id: string, dice: Dice): Man[] {
  const { state } = recorder;
  const man = unitOf(state, id);
  if (!isFighting(man) || isSuppressed(state, man)) return [];
  return enemiesOf(state, man.side).filter(
    (enemy) => !enemy.spotted && sees(state, man, enemy) && tryToSpot(recorder, man, enemy, dice),
  );
}

/** One who has been suppressed since he began loses his shot. */
function finish(recorder: Recorder, man: Man, { deed, to, targets }: Order, dice: Dice): void {
  if (isSuppressed(recorder.state, man)) return;
  const kind = firingIn(deed);
  if (deed === 'grenade' && to && man.grenades > 0) throwGrenade(recorder, man.id, to, dice);
  else if (kind && kind !== 'snap') fire(recorder, man.id, targets ?? [], kind, dice);
  const found = lookAbout(recorder, man.id, dice);
  const { state } = recorder;
  const now = unitOf(state, man.id);
  if (kind === 'snap') {
    const own = now.answers.fire ? likeliestTarget(state, now) : undefined;
    return fire(recorder, man.id, targets ?? (own ? [own.id] : []), kind, dice);
  }
  const target = mayReact(state, now) && likeliestTarget(state, now, found);
  if (target) fire(recorder, man.id, [target.id], 'reaction', dice);
}

export function carryOut(recorder: Recorder, { kind, order }: Task, dice: Dice): void {
  const man = unitOf(recorder.state, order.unit);
  if (isFighting(man)) (kind === 'begin' ? begin : finish)(recorder, man, order, dice);
}
