import type { RollPurpose } from './roll';
import type { DiceSource, Scored } from './source';

export interface Wanted extends RollPurpose {
  count: number;
  sides: number;
}

function wantedFor(
  { name, side, roller, target, secondTry, laterStage }: RollPurpose,
  count: number,
  sides: number,
): Wanted {
  const details = {
    ...(target !== undefined && { target }),
    ...(secondTry && { secondTry }),
    ...(laterStage && { laterStage }),
  };
  return { name, side, roller, count, sides, ...details };
}

/** Thrown when the script runs out. Rules are pure, so the caller gets more faces and runs the step again. */
export class DiceWanted extends Error {
  constructor(readonly wanted: Wanted) {
    super(`${wanted.name} wants ${wanted.count}d${wanted.sides}`);
  }
}

/** Faces given beforehand: real dice typed in, or a test's chosen rolls. */
export class ScriptedSource implements DiceSource {
  /** How many faces of the script have been taken. */
  used = 0;

  /** Rolls that `scripted` does not claim, and all lots, come from `rest`. */
  constructor(
    private readonly script: readonly number[],
    private readonly rest: DiceSource,
    private readonly scripted: (purpose: RollPurpose) => boolean = () => true,
  ) {}

  faces(count: number, sides: number, purpose: RollPurpose): number[] {
    if (!this.scripted(purpose)) return this.rest.faces(count, sides, purpose);
    const faces = this.script.slice(this.used, this.used + count);
    if (faces.length < count) throw new DiceWanted(wantedFor(purpose, count - faces.length, sides));
    this.used += count;
    return faces;
  }

  lot(count: number): number {
    return this.rest.lot(count);
  }

  /** Stage by stage, as on a table: all the dice to hit, then all the saves. */
  trials<T extends Scored>(count: number, trial: (source: DiceSource) => T): T[] {
    const tapes = Array.from({ length: count }, () => new Tape(this));
    for (;;) {
      const runs = tapes.map((tape) => tape.run(trial));
      const stage = tapes.find((tape) => tape.wanted)?.wanted;
      if (!stage) return runs.filter((run) => run !== null);
      const waiting = tapes.filter((tape) => tape.wanted && sameStage(tape.wanted, stage));
      const faces = this.faces(waiting.length * stage.count, stage.sides, stage);
      for (const tape of waiting) tape.add(faces.splice(0, stage.count));
    }
  }

  isTyped(purpose: RollPurpose): boolean {
    return this.scripted(purpose);
  }
}

function sameStage(a: Wanted, b: Wanted): boolean {
  return a.name === b.name && a.side === b.side && a.sides === b.sides && a.count === b.count;
}

/** One error serves every tape, since gathering a stack for each of sixty dice is slow. */
const TAPE_ENDED = new Error('A trial wants more dice');

/** The faces that one trial of a handful has had so far. */
class Tape implements DiceSource {
  wanted: Wanted | null = null;
  private readonly draws: number[][] = [];
  private next = 0;

  constructor(private readonly outer: DiceSource) {}

  add(faces: number[]): void {
    this.draws.push(faces);
  }

  run<T>(trial: (source: DiceSource) => T): T | null {
    this.next = 0;
    this.wanted = null;
    try {
      return trial(this);
    } catch (error) {
      if (error !== TAPE_ENDED) throw error;
      return null;
    }
  }

  faces(count: number, sides: number, purpose: RollPurpose): number[] {
    const drawn = this.draws[this.next++];
    if (drawn) return [...drawn];
    this.wanted = { ...wantedFor(purpose, count, sides), ...(this.next > 1 && { laterStage: true }) };
    throw TAPE_ENDED;
  }

  lot(count: number): number {
    const [lot = 0] = (this.draws[this.next++] ??= [this.outer.lot(count)]);
    return lot;
  }

  trials<T extends Scored>(count: number, trial: (source: DiceSource) => T): T[] {
    return Array.from({ length: count }, () => trial(this));
  }

  isTyped(purpose: RollPurpose): boolean {
    return this.outer.isTyped(purpose);
  }
}
