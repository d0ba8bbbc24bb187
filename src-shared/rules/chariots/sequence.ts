import type { Pending } from '../../core/rule-set';
import type { SideId } from '../../core/side';
import { homeLeg, legKind } from './course';
import { alongside, blockerOf, chariotOf, freeLanesBeside, frontToBack, mayAttack, running } from './pack';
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
      return freeLanesBeside(race, chariot).length > 0 ? { kind: 'steer', chariot: id } : null;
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

export function turnOf(race: Race): Turn | null {
  for (const driver of race.queue) {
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

export function pendingOf(race: Race): Pending {
  if (race.phase === 'over') return { kind: 'over' };
  const turn = turnOf(race);
  const side = turn && chooserOf(race, turn.task);
  return side === null ? { kind: 'step' } : { kind: 'choice', sides: [side] };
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
  if (!next && !again) return [...events, { type: 'driverDone', chariot: driver }];
  const skipped = race.queue[race.queue.indexOf(driver) - 1];
  const passed: RaceEvent[] = skipped === undefined ? [] : [{ type: 'driverDone', chariot: skipped }];
  return [...passed, ...events, { type: 'taskSet', task: next }];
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

export function beginLeg(race: Race, leg: number): RaceEvent[] {
  const phase = LEG_PHASES.find((first) => isPlayed(race, leg, first)) ?? 'jockey';
  return [{ type: 'legBegan', leg }, beginPhase(race, phase)];
}

/** The next phase of the leg, the next leg, or the finish. */
export function moveOn(race: Race): RaceEvent[] {
  const over: RaceEvent[] = [{ type: 'phaseBegan', phase: 'finish', queue: [] }];
  if (running(race).length === 0) return over;
  const done = LEG_PHASES.findIndex((phase) => phase === race.phase);
  const next = LEG_PHASES.find((phase, index) => index > done && isPlayed(race, race.leg, phase));
  if (next) return [beginPhase(race, next)];
  return race.leg < homeLeg(race.options) ? beginLeg(race, race.leg + 1) : over;
}
