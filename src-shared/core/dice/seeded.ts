import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import type { DiceSource, Scored } from './source';

/** A place in a stream of dice. Saved with a match, it fixes the dice to come. */
export type DicePosition = readonly number[];

function mix(word: number): number {
  let mixed = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  return mixed ^ (mixed >>> 16);
}

/** A stream unrelated to `position` and to its other branches. */
export function branch(position: DicePosition, index: number): DicePosition {
  let carry = mix(index + 0x9e3779b9);
  for (const word of position) carry = mix(carry ^ word);
  const words = position.map((word) => (carry = mix((carry + 0x9e3779b9) ^ word)));
  // The generator never leaves a state of all zeros.
  return words.some((word) => word !== 0) ? words : [1, 2, 3, 4];
}

/** The seed of one game in a simulation, with which it can be played again as a match. */
export function seedOfGame(seed: string, game: number): string {
  return `${seed}#${game}`;
}

/** The start of a seed's stream. The seed is hashed, because the generator's own seeding gives 1, 2, 3 related rolls. */
export function positionOf(seed: string): DicePosition {
  const [, run, game] = /^(.*)#(0|[1-9]\d{0,8})$/s.exec(seed) ?? [];
  if (run !== undefined) return branch(positionOf(run), Number(game));
  let position: DicePosition = [0x243f6a88, 0x13198a2e, 0x299f31d0, 0x082efa98];
  for (let index = 0; index < seed.length; index++) position = branch(position, seed.charCodeAt(index));
  return position;
}

export function samePosition(a: DicePosition, b: DicePosition): boolean {
  return a.every((word, index) => word === b[index]);
}

export class SeededSource implements DiceSource {
  private started: RandomGenerator | null = null;

  /** With `index`, it is that branch of the position. */
  constructor(
    private readonly origin: DicePosition,
    private readonly index: number | null = null,
  ) {}

  /** Most of a computer player's choices need no dice, so the stream is started only when it is drawn on. */
  private get generator(): RandomGenerator {
    return (this.started ??= xoroshiro128plusFromState(
      this.index === null ? this.origin : branch(this.origin, this.index),
    ));
  }

  get position(): DicePosition {
    return this.generator.getState();
  }

  faces(count: number, sides: number): number[] {
    if (count === 1) return [uniformInt(this.generator, 1, sides)];
    const faces: number[] = [];
    while (faces.length < count) faces.push(uniformInt(this.generator, 1, sides));
    return faces;
  }

  lot(count: number): number {
    return uniformInt(this.generator, 0, count - 1);
  }

  trials<T extends Scored>(count: number, trial: (source: DiceSource) => T): T[] {
    const results: T[] = [];
    while (results.length < count) results.push(trial(this));
    return results;
  }

  isTyped(): boolean {
    return false;
  }
}
