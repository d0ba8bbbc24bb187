import type { Pending } from '../../core/rules/rules';
import type { SideId } from '../../core/side';
import { alongside, blockerOf, chariotOf, frontToBack } from '../../racing/pack';
import { homeLeg, legKind } from './course';
import { mayAttack, mayShift } from './positions';
import { LEG_PHASES, type Chariot, type LegPhase, type Race, type RaceEvent, type Task } from './race';
import type { Sequel } from './trials';

/** The driver whose part in the phase it is, and the work in hand, which may be a rival's defence. */
export interface Turn {
  driver: SideId;
  task: Task;
}

/** What the phase asks of a chariot, or null if it has nothing to do or choose. */
function partOf(race: Race, chariot: Chariot): Task | null {
  if (chariot.wrecked) return null;
  const { id } = chariot;
  switch (race.phase) {
    case 'control':
    case 'jockey':
      return { kind: 'test', trial: { test: race.phase, chariot: id } };
    case 'steer':
      return mayShift(race, chariot) ? { kind: 'steer', chariot: id } : null;
    case 'bonus':
      if (chariot.bonusDice === 0 || (blockerOf(race, chariot) && !mayAttack(race, chariot))) return null;
      return { kind: 'bonus', chariot: id };
    case 'combat':
      return mayAttack(race, chariot) && alongside(race, chariot).length > 0
        ? { kind: 'attack', chariot: id }
        : null;
    default:
      return null;
  }
}

const last: { race: Race | null; turn: Turn | null } = { race: null, turn: null };

/** Each state is asked three times running: whether a choice is due, what to choose, and whether that is allowed. */
export function turnOf(race: Race): Turn | null {
  if (last.race === race) return last.turn;
  last.turn = nextTurn(race);
  last.race = race;
  return last.turn;
}

function nextTurn(race: Race): Turn | null {
  for (let at = 0; at < race.queue.length; at++) {
    const driver = race.queue[at] as SideId;
    const task = race.task ?? partOf(race, chariotOf(race, driver));
    if (task) return { driver, task };
  }
  return null;
}

/** Whether a standing answer spends the reroll; null if the driver has to be asked. */
export function standingAnswer(race: Race, { trial }: Task & { kind: 'reroll' }): boolean | null {
  const answer = chariotOf(race, trial.chariot).standingAnswer;
  return answer === 'ask' ? null : answer === 'always' || (answer === 'wrecks' && trial.test === 'save');
}

export function chooserOf(race: Race, task: Task): SideId | null {
  if (task.kind === 'test' || task.kind === 'mishap') return null;
  if (task.kind === 'reroll') return standingAnswer(race, task) === null ? task.trial.chariot : null;
  return task.chariot;
}

const STEP: Pending = { kind: 'step' };

export function pendingOf(race: Race): Pending {
  if (race.phase === 'over') return { kind: 'over' };
  const turn = turnOf(race);
  const side = turn && chooserOf(race, turn.task);
  return side === null ? STEP : { kind: 'choice', sides: [side] };
}

/** Most sequels have two events at most, and a list written out costs far less than one that is spread. */
function followed(events: readonly RaceEvent[], last: RaceEvent): RaceEvent[] {
  if (events.length > 2) return [...events, last];
  const first = events[0];
  const second = events[1];
  return first ? (second ? [first, second, last] : [first, last]) : [last];
}

/** A sequel's events, and the bookkeeping that keeps the driver at the head of the queue or passes him. */
export function carryOn(
  race: Race,
  { driver }: Turn,
  { events, next }: Sequel,
  declined: boolean = false,
): RaceEvent[] {
  // In the home stretch a driver goes on spending bonus dice until he holds.
  const again = race.phase === 'bonus' && legKind(race.leg, race.options) === 'home' && !declined;
  if (!next && !again) return followed(events, { type: 'driverDone', chariot: driver });
  const place = race.queue.indexOf(driver);
  const all = followed(events, { type: 'taskSet', task: next });
  return place > 0 ? [{ type: 'driverDone', chariot: race.queue[place - 1] as SideId }, ...all] : all;
}

export function isPlayed(race: Race, leg: number, phase: LegPhase): boolean {
  const { options } = race;
  switch (phase) {
    case 'control':
      return legKind(leg, options) === 'turn';
    case 'steer':
      return options.steering;
    case 'jockey':
      return true;
    case 'bonus':
      return race.chariots.some((chariot) => chariot.bonusDice > 0);
    case 'combat':
      return options.combat;
  }
}

export function beginPhase(race: Race, phase: LegPhase): RaceEvent {
  const queue = frontToBack(race).map(({ id }) => id);
  return {
    type: 'phaseBegan',
    phase,
    queue: phase === 'steer' || phase === 'bonus' ? queue.reverse() : queue,
  };
}

/** The first of a leg's phases that is played, once so many are done. */
function nextPhase(race: Race, leg: number, done: number): LegPhase | null {
  for (let at = done; at < LEG_PHASES.length; at++) {
    const phase = LEG_PHASES[at] as LegPhase;
    if (isPlayed(race, leg, phase)) return phase;
  }
  return null;
}

export function beginLeg(race: Race, leg: number): RaceEvent[] {
  return [{ type: 'legBegan', leg }, beginPhase(race, nextPhase(race, leg, 0) ?? 'jockey')];
}

/** The next phase of the leg, the next leg, or the finish. */
export function moveOn(race: Race): RaceEvent[] {
  if (race.chariots.some(({ wrecked }) => !wrecked)) {
    const next = nextPhase(race, race.leg, LEG_PHASES.indexOf(race.phase as LegPhase) + 1);
    if (next) return [beginPhase(race, next)];
    if (race.leg < homeLeg(race.options)) return beginLeg(race, race.leg + 1);
  }
  return [{ type: 'phaseBegan', phase: 'finish', queue: [] }];
}
