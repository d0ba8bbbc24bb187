import type { Entry } from './armoury';

/** A unit as a campaign keeps it, in terms that suit any rule set. `profile` is the rule set's own. */
export interface RosterUnit<Profile = unknown> {
  id: string;
  name: string;
  profile: Profile;
  /** One of the rule set's qualities. */
  quality: string;
  /** Stands or models. */
  strength: number;
}

/** How far a hero has grown from his profile, for good or ill. Each rule set says what that is worth in battle. */
export interface Growth {
  command: number;
  prowess: number;
  hardiness: number;
}

export interface RosterHero<Profile = unknown> {
  id: string;
  name: string;
  profile: Profile;
  growth: Growth;
}

/** An army's entry, parted into what a campaign keeps. `kind` names the troop type. */
export interface RosterEntry<UnitProfile = unknown, HeroProfile = unknown> {
  /** Null where the entry is a hero alone. */
  unit: (RosterUnit<UnitProfile> & { kind: string; fullStrength: number }) | null;
  hero: { id: string; name: string; kind: string; profile: HeroProfile } | null;
}

/** One number that a unit or a hero takes into battle. */
export interface Rating {
  label: string;
  value: string;
}

/** What a rule set adds to its armoury so that armies can be carried from one battle to the next. */
export interface CampaignSupport<Unit extends Entry = Entry, UnitProfile = unknown, HeroProfile = unknown> {
  /** What strength is counted in: "stand", "model". */
  measure: string;
  /** For a game of guns and engines, whose campaigns should not speak of hosts and gold. */
  period?: 'modern' | 'future';
  /** The rungs that a unit climbs with experience, lowest first. */
  qualities: readonly string[];
  /** The rungs of troops whose qualities have names of their own. */
  otherLadders?: readonly (readonly string[])[];
  /** What a hero's command, prowess and hardiness do in this game, for the campaigns' rulebook. */
  heroGrowth?: string;
  enrol(entry: Unit): RosterEntry<UnitProfile, HeroProfile>;
  /** Units and heroes keep their roster ids, by which the outcome lists their losses. */
  field(unit: RosterUnit<UnitProfile>): Unit;
  /** The entry with the hero in it, or with null the hero by himself. Null where the rules do not allow that. */
  led(entry: Unit | null, hero: RosterHero<HeroProfile>): Unit | null;
  rateUnit(unit: RosterUnit<UnitProfile>): Rating[];
  rateHero(hero: RosterHero<HeroProfile>): Rating[];
}
