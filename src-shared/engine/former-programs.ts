// Built-in games that are documents on the shelf. They go by their plain ids, as they did while they were programs.
import type { Roll } from '../core/dice/roll';
import { compileText, type WrittenRules } from './compile';
import { NOT_BEGUN } from './rules/muster';
import type { Referee } from './rules/referee';
import { NO_EFFECT } from './rules/resolve';
import {
  FRESH_TURN,
  type Effect,
  type Event,
  type Rolled,
  type State,
  type Task,
  type Told,
  type Unit,
} from './rules/state';
import type { BuiltInDocument } from '../kit/rule-sets/catalog';

/** The parts of a unit that each program kept in its own way. */
export type Condition = Pick<Unit, 'strength' | 'hero' | 'markers' | 'counters' | 'formation'>;

/** How a match that its program played is read. */
export interface ProgramUpgrade<OldUnit, OldEvent> {
  unit(unit: OldUnit): Condition;
  event(event: OldEvent, before: State, referee: Referee): Event[];
}

/** What a unit had under either program. */
export type ProgramUnit = Omit<Unit, keyof Condition | 'turn'>;

/** It keeps what it has done in this turn, if it was there `before`. */
export function unitFrom<OldUnit extends ProgramUnit>(
  upgrade: Pick<ProgramUpgrade<OldUnit, never>, 'unit'>,
  old: OldUnit,
  before?: State,
): Unit {
  const { id, side, name, x, y, facing, width, depth, status, arrival, troop, quality, fielded, broke } = old;
  const turn = before?.units.find((it) => it.id === id)?.turn ?? FRESH_TURN;
  return {
    id,
    side,
    name,
    x,
    y,
    facing,
    width,
    depth,
    status,
    arrival,
    troop,
    quality,
    fielded,
    broke,
    turn,
    ...upgrade.unit(old),
  };
}

export function builtInDocument<OldUnit extends ProgramUnit, OldEvent>(
  id: string,
  text: string,
  upgrade: ProgramUpgrade<OldUnit, OldEvent>,
): BuiltInDocument {
  let rules: WrittenRules | undefined;
  const startOf = (old: Omit<State, 'units'> & { units: OldUnit[] }): State => {
    const { table, camps, victory, turnLimit, turn, verdict, options, phase, waiting } = old;
    const units = old.units.map((unit) => unitFrom(upgrade, unit));
    return { table, camps, victory, turnLimit, turn, verdict, options, phase, waiting, units, ...NOT_BEGUN };
  };
  const load = (): WrittenRules =>
    (rules ??= {
      ...compileText(text, id),
      version: 2,
      upgrade: {
        state: (stored) => startOf(stored as Parameters<typeof startOf>[0]),
        event: (stored, _, before) => upgrade.event(stored as OldEvent, before, load().refereeIn(before)),
      },
    });
  return { id, text, load, mayHaveScenario: (it) => it === `${id}-mirror` || text.includes(` ${it}:`) };
}

export function effect(parts: Partial<Effect>): Effect {
  return { ...NO_EFFECT, ...parts };
}

/** `reasons` has the modifiers' names by their old codes. `line` is that of the results which the old event tells of. */
export function rolled(
  reasons: Readonly<Record<string, string>>,
  rolls: readonly Roll[],
  line: number,
  told: Told = {},
): Rolled & { told: Told } {
  const named = rolls.map((roll) => ({
    ...roll,
    modifiers: roll.modifiers.map((it) =>
      it.house ? it : { ...it, reason: reasons[it.reason] ?? it.reason },
    ),
  }));
  return { rolls: named, values: rolls.map(({ total }) => total), line, told };
}

export function phaseBegun(side: string | null, stage: number, tasks: Task[] = []): Event[] {
  return [
    { type: 'playPassed', side, stage, fresh: true, points: null },
    { type: 'tasksSet', tasks },
  ];
}

export function countersCleared({ units }: State): Event[] {
  return units.flatMap(({ id: unit, counters }): Event[] =>
    Object.keys(counters).length > 0 ? [{ type: 'countersChanged', unit, counters: {} }] : [],
  );
}

export function hitsSet(unit: string, hits: number): Event {
  return { type: 'countersChanged', unit, counters: hits > 0 ? { hits } : {} };
}

export function marked({ id: unit, markers: held }: Unit, marker: string, on: boolean): Event[] {
  const markers = [...held.filter((it) => it !== marker), ...(on ? [marker] : [])].sort();
  return held.includes(marker) === on ? [] : [{ type: 'markersChanged', unit, markers }];
}
