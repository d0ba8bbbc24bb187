import { isFighting, unitOf } from '../../../kit/forces';
import { closeWith, foesOf, frontsOf } from '../../../kit/melee';
import { contactOf } from '../../../space/contact';
import { hasFlanks } from '../rules/attacks';
import { drive } from '../rules/courage';
import type { Event } from '../rules/events';
import type { Recorder } from '../rules/evolve';
import type { State } from '../rules/state';
import { has, isEngine, sidesInTurn, surroundingsOf, unitsInTurn } from '../rules/units';
import { courseOf, type Course } from './courses';
import { charging, pressingOn } from './engaging';
import { flyOn, flyTo } from './flying';
import { going } from './going';
import { Mover, SHUFFLE } from './mover';

/** A move is cut into so many ticks, and the sides take the first step of a tick by turns. */
const TICKS = 8;
/** A unit that meets the enemy after less than this is not on the charge. */
const RUN_UP = 1;

type Tick = (tick: number) => void;

function conductOf(mover: Mover, course: Course, movers: readonly Mover[]): Tick {
  const flies = has(mover.unit, 'flies');
  if (course.kind === 'go') {
    if (!flies) return going(mover, course);
    return () => {
      flyTo(mover, course.to, course.facing, mover.left);
      mover.done = true;
    };
  }
  const target = movers.find(({ unit }) => unit.id === course.target) ?? mover;
  // A flyer stoops last, when it has seen where its prey has gone.
  if (flies) return (tick) => void (tick === TICKS - 1 && !target.leftTable && flyOn(mover, target));
  return course.charge ? charging(mover, target) : pressingOn(mover, target);
}

function surround(movers: readonly Mover[]): void {
  for (const mover of movers) {
    const pieces = movers.filter((other) => other !== mover && !other.leftTable);
    mover.around = { ...mover.around, pieces, solid: pieces };
    mover.enemies = pieces.filter((other) => mover.isEnemy(other));
  }
}

/** Moves both armies together, and returns where they have got to with an event for each move. */
function march(
  state: State,
  courses: ReadonlyMap<string, Course | null>,
): { movers: Mover[]; events: Event[] } {
  const movers = state.units
    .filter(isFighting)
    .map((unit) => new Mover(state, unit, courses.get(unit.id) ?? null));
  surround(movers);
  const actors: { mover: Mover; act: Tick }[] = [];
  for (const mover of movers)
    if (mover.course) actors.push({ mover, act: conductOf(mover, mover.course, movers) });
  const orders = sidesInTurn(state).map((first) => [
    ...actors.filter(({ mover }) => mover.unit.side === first),
    ...actors.filter(({ mover }) => mover.unit.side !== first),
  ]);
  const events: Event[] = [];
  for (let move = 1; movers.some((mover) => !mover.done); move++) {
    for (let tick = 0; tick < TICKS; tick++) {
      for (const { mover, act } of orders[tick % 2] ?? []) {
        mover.done ||= mover.touchesEnemy();
        if (mover.done) continue;
        mover.credit += mover.pace / TICKS;
        act(tick);
        if (mover.leftTable) surround(movers);
      }
    }
    const marches = movers
      .filter(({ path }) => path.length > 0)
      .map(({ unit, path }) => ({ unit: unit.id, path }));
    if (marches.length > 0) events.push({ type: 'regimentsMoved', move, marches });
    for (const mover of movers) {
      mover.path = [];
      mover.done ||= move >= (mover.course?.moves ?? 0);
    }
  }
  return { movers, events };
}

function meetingsOf(mover: Mover): Event[] {
  if (mover.leftTable) return [{ type: 'unitLeft', unit: mover.unit.id }];
  if (!mover.mayEngage || mover.covered < RUN_UP) return [];
  for (const enemy of mover.enemies) {
    const contact = contactOf(mover, enemy);
    if (contact)
      return [{ type: 'unitCharged', unit: mover.unit.id, enemy: enemy.unit.id, arc: contact.arc }];
  }
  return [];
}

/**
 * Whether a charge falls short is known only when everyone has moved. One that does is allowed a single move, and the
 * whole phase is worked out again.
 */
function moveArmies(state: State): Event[] {
  const courses = new Map(state.units.map((unit) => [unit.id, courseOf(state, unit)]));
  const fellShort: Extract<Event, { type: 'chargeFellShort' }>[] = [];
  for (;;) {
    const { movers, events } = march(state, courses);
    const before = fellShort.length;
    for (const mover of movers) {
      const { course, unit } = mover;
      if (course?.kind !== 'engage' || course.moves === 1 || mover.touchesEnemy()) continue;
      courses.set(unit.id, { ...course, moves: 1 });
      fellShort.push({ type: 'chargeFellShort', unit: unit.id, target: course.target });
    }
    if (fellShort.length > before) continue;
    const meetings = movers.flatMap(meetingsOf);
    const met = (id: string): boolean => movers.some((mover) => mover.unit.id === id && mover.touchesEnemy());
    return [...events, ...meetings, ...fellShort.filter(({ unit }) => !met(unit))];
  }
}

/** A unit with enemies only on its flank or rear turns on one of them, if it has room. */
function turnToFace(recorder: Recorder, id: string): void {
  const { state } = recorder;
  const unit = unitOf(state, id);
  const free = !unit.broken && !unit.turn.entangled && !isEngine(unit) && unit.formation !== 'ring';
  const foe = free && frontsOf(state, unit).length === 0 ? foesOf(state, unit)[0] : undefined;
  // Turning on a lone model would only show the regiment's flank to someone else.
  if (!foe || (hasFlanks(unit) && foe.profile.kind === 'hero')) return;
  const to = closeWith(surroundingsOf(state, unit), unit, foe, 'front', SHUFFLE);
  if (to) recorder.record({ type: 'unitFaced', unit: id, enemy: foe.id, to });
}

/** The Broken flee, the flanked turn, and then everyone else moves at once. It takes no dice. */
export function movement(recorder: Recorder): void {
  const units = unitsInTurn(recorder.state).filter(isFighting);
  for (const { id, broken, turn } of units)
    if (broken && !turn.moved) drive(recorder, id, broken.heading, 'flight', []);
  for (const { id } of units) turnToFace(recorder, id);
  recorder.record(...moveArmies(recorder.state));
}
