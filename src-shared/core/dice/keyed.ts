import type { RollPurpose } from './roll';
import { branch, SeededSource, type DicePosition } from './seeded';
import type { DiceSource, Scored } from './source';

function hashOf(text: string): number {
  let hash = 0;
  for (let index = 0; index < text.length; index++) hash = (Math.imul(hash, 31) + text.charCodeAt(index)) | 0;
  return hash;
}

/**
 * A stream for each test and roller. Two plans that are played ahead from one origin then meet the same luck wherever
 * they agree, so that far fewer games tell them apart.
 */
export class KeyedSource implements DiceSource {
  private readonly streams = new Map<string, Map<string, SeededSource>>();
  private readonly lots: SeededSource;

  constructor(private readonly origin: DicePosition) {
    this.lots = new SeededSource(origin);
  }

  faces(count: number, sides: number, { name, roller, side }: RollPurpose): number[] {
    const who = roller ?? side ?? '';
    let rollers = this.streams.get(name);
    if (!rollers) this.streams.set(name, (rollers = new Map()));
    let stream = rollers.get(who);
    if (!stream) rollers.set(who, (stream = new SeededSource(branch(this.origin, hashOf(`${name} ${who}`)))));
    return stream.faces(count, sides);
  }

  /** Whether any die has been rolled. */
  get used(): boolean {
    return this.streams.size > 0;
  }

  lot(count: number): number {
    return this.lots.lot(count);
  }

  trials<T extends Scored>(count: number, trial: (source: DiceSource) => T): T[] {
    return Array.from({ length: count }, () => trial(this));
  }

  isTyped(): boolean {
    return false;
  }
}
