import type { z } from 'zod';
import type { Side } from '../core/side';
import type { Figures } from '../scene/table/piece';
import type { Footing } from '../space/ground';
import type { Pose } from '../space/pose';
import type { TableSize } from '../space/random-table';
import type { ForeignUnit } from './foreign-unit';

/** What a unit entry has under every rule set. The rest of it is the rule set's own. */
export interface Entry {
  id: string;
  name: string;
  hero?: { id: string; name: string };
  /** A place in the ready line unless given. */
  at?: Pose;
}

export interface ArmyList<Unit extends Entry = Entry> {
  side: Side;
  units: Unit[];
}

/**
 * What a table rule set adds so that users can build armies and scenarios for it. Its setup must be a `Battle` of
 * these units. Every function takes an entry whether or not its profile is spelled out.
 */
export interface Armoury<Unit extends Entry = Entry> {
  /** What strength is counted in: "stand", "model". */
  measure: string;
  /** The usual table, and how deep a deployment zone is on it. */
  table: TableSize;
  /** One entry with its profiles spelled out. `fieldsOf` makes its form. */
  schema: z.ZodType<Unit>;
  /** Where kinds of unit differ much: the fields of `schema` that this one's form shows. It checks nothing. */
  formOf?(entry: Unit): z.ZodType;
  /** Replaces each profile id by the profile. Throws `Refused` for an id that it does not have. */
  spellOut(entry: Unit): Unit;
  /** A unit of each troop type, ready to add, and each hero who can take the field alone. */
  troops: readonly Unit[];
  /** Ready heroes who could march with this unit; none if it cannot be led. */
  heroesFor(entry: Unit): readonly NonNullable<Unit['hero']>[];
  lists: readonly ArmyList<Unit>[];

  /** A first draft of another game's unit, with its profile spelled out. */
  adopt(unit: ForeignUnit): Unit;

  figures(entry: Unit): Figures;
  footing(entry: Unit): Footing;
  /** Its place in the ready line: the lowest take the centre. */
  station(entry: Unit): number;
  /** Whether the entry is itself a hero, whom a victory term may name by the entry's id. */
  isHero(entry: Unit): boolean;
  strength(entry: Unit): number;
  /** One line, without its name: "4 stands of veteran hoplites". */
  summary(entry: Unit): string;
  /** A rough guide to balance, hero included. A plain unit of foot is worth about 10. */
  worth(entry: Unit): number;
  /** Sentences on the army limits that these units break. Limits never forbid. */
  warnings(units: readonly Unit[]): string[];
}
