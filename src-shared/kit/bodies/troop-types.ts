import { z } from 'zod';
import { Refused } from '../../core/refusal';
import { idSchema, nameSchema } from '../../core/schemas';
import type { SideId } from '../../core/side';
import { counted, idFrom, listed } from '../../core/words';
import type { Armoury, ArmyList, Entry } from '../armoury';
import type { RosterEntry, RosterUnit } from '../campaign-support';
import type { Arrival } from '../forces';
import { poseSchema } from '../scenario';
import type { Body } from './body';

interface Named {
  id: string;
  name: string;
}

/** A body of troops in an army list. `troop` is the id of a built-in type, or a profile of its own. */
export interface BodyEntry<Troop extends Named, Hero extends Named, Quality extends string> extends Entry {
  troop: string | Troop;
  quality: Quality;
  /** Full unless given. */
  strength?: number;
  hero?: Hero;
}

export interface Terms<Troop, Hero, Quality extends string> {
  measure: readonly [one: string, many: string];
  types: readonly Troop[];
  troop: z.ZodType<Troop>;
  hero: z.ZodType<Hero>;
  /** From the worst up, with the usual one second. */
  qualities: readonly [Quality, Quality, ...Quality[]];
  qualityHint: string;
  fullStrength(troop: Troop): number;
}

type Mustered<Troop, Quality> = Omit<Body, 'troop' | 'quality' | 'width' | 'depth' | 'turn' | 'hero'> & {
  troop: Troop;
  quality: Quality;
};

const MOST_STRENGTH = 40;

/** The troop types of one rule set, and all that follows from them for entries, army lists and campaigns. */
export class TroopTypes<Troop extends Named, Hero extends Named, Quality extends string> {
  readonly schema: z.ZodType<BodyEntry<Troop, Hero, Quality>>;

  constructor(readonly terms: Terms<Troop, Hero, Quality>) {
    this.schema = this.schemaWith(z.union([idSchema, terms.troop]));
  }

  private schemaWith(troop: z.ZodType<string | Troop>): z.ZodType<BodyEntry<Troop, Hero, Quality>> {
    const { qualities, qualityHint, hero, measure } = this.terms;
    return z.object({
      id: idSchema,
      name: nameSchema,
      quality: z.enum(qualities).meta({ description: qualityHint }),
      strength: z
        .int()
        .min(1)
        .max(MOST_STRENGTH)
        .optional()
        .meta({ blank: 'Full', description: `The ${measure[1]} that it brings.` }),
      troop,
      hero: hero.optional(),
      at: poseSchema.optional(),
    });
  }

  troopOf({ troop }: { troop: string | Troop }): Troop {
    const found = typeof troop === 'string' ? this.terms.types.find(({ id }) => id === troop) : troop;
    if (found) return found;
    const known = listed(this.terms.types.map(({ id }) => id));
    throw new Refused('unknown-troop', `There is no troop type "${String(troop)}". The types are ${known}.`);
  }

  strengthOf(entry: BodyEntry<Troop, Hero, Quality>): number {
    return entry.strength ?? this.terms.fullStrength(this.troopOf(entry));
  }

  /** What every body has as it waits to be put on the table. */
  mustered(
    entry: BodyEntry<Troop, Hero, Quality>,
    side: SideId,
    arrival: Arrival | null,
  ): Mustered<Troop, Quality> {
    const [{ id, name, quality }, troop, strength] = [entry, this.troopOf(entry), this.strengthOf(entry)];
    const most = this.terms.fullStrength(troop);
    if (strength > most)
      throw new Refused('over-strength', `${name} can have at most ${counted(most, ...this.terms.measure)}.`);
    return {
      x: 0,
      y: 0,
      facing: 0,
      id,
      side,
      name,
      troop,
      quality,
      strength,
      fielded: strength,
      status: 'awaited',
      arrival,
      broke: [],
    };
  }

  /** A unit on the table as an entry again. */
  entryOf(
    { id, name, troop, quality, strength }: Named & { troop: Troop; quality: Quality; strength: number },
    hero: Hero | null,
  ): BodyEntry<Troop, Hero, Quality> {
    const worn = strength > 0 && strength < this.terms.fullStrength(troop);
    return { id, name, troop, quality, ...(worn && { strength }), ...(hero && { hero }) };
  }

  /** Roster ids are made from the side and the name. */
  list(
    [id, name, colour, emblem]: [string, string, string, string],
    lines: readonly [name: string, troop: string | Troop, quality?: Quality, hero?: Omit<Hero, 'id'>][],
  ): ArmyList<BodyEntry<Troop, Hero, Quality>> {
    const idOf = (named: string): string => `${id}-${idFrom(named)}`;
    const units = lines.map(([unit, troop, quality = this.terms.qualities[1], hero]) => ({
      id: idOf(unit),
      name: unit,
      troop,
      quality,
      ...(hero && { hero: { ...hero, id: idOf((hero as Hero).name) } as Hero }),
    }));
    return { side: { id, name, colour, emblem }, units };
  }

  get armoury(): Pick<
    Armoury<BodyEntry<Troop, Hero, Quality>>,
    'measure' | 'schema' | 'spellOut' | 'troops' | 'isHero' | 'strength' | 'summary'
  > {
    const { measure, types, troop, qualities, fullStrength } = this.terms;
    return {
      measure: measure[0],
      schema: this.schemaWith(troop.meta({ title: 'Profile' })).refine(
        (entry) => this.strengthOf(entry) <= fullStrength(this.troopOf(entry)),
        `it cannot have more ${measure[1]} than its full strength`,
      ),
      spellOut: (entry) => ({ ...entry, troop: this.troopOf(entry) }),
      troops: types.map((type) => ({ id: type.id, name: type.name, troop: type, quality: qualities[1] })),
      isHero: () => false,
      strength: (entry) => this.strengthOf(entry),
      summary: (entry) =>
        `${counted(this.strengthOf(entry), ...measure)} of ${entry.quality} ${this.troopOf(entry).name.toLowerCase()}`,
    };
  }

  enrol(entry: BodyEntry<Troop, Hero, Quality>, rank: string): RosterEntry<Troop, Hero> {
    const [{ id, name, quality, hero }, profile] = [entry, this.troopOf(entry)];
    const strengths = { strength: this.strengthOf(entry), fullStrength: this.terms.fullStrength(profile) };
    return {
      unit: { id, name, kind: profile.name, profile, quality, ...strengths },
      hero: hero ? { id: hero.id, name: hero.name, kind: rank, profile: hero } : null,
    };
  }

  field({ id, name, profile, quality, strength }: RosterUnit<Troop>): BodyEntry<Troop, Hero, Quality> {
    const { qualities } = this.terms;
    return {
      id,
      name,
      troop: profile,
      quality: qualities.find((known) => known === quality) ?? qualities[1],
      strength,
    };
  }

  /** -1 for the worst quality, and 1 for the best. */
  edgeOf(quality: string): number {
    return Math.max(0, this.terms.qualities.indexOf(quality as Quality)) - 1;
  }
}
