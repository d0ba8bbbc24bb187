import { ANY } from '../../core/rules/house-rules';
import { typeTag } from '../../kit/review/table-playtest';
import { isBare, isYesOrNo, type Troop, type WrittenGame } from '../file/game';
import { MOST_RANK } from '../file/read-lists';
import { FORMATION, valuesOf } from '../file/values';
import type { Site } from '../ground/terrain-rules';
import type { Effect } from './state';

export type Fact = readonly [name: string, value: number];

/** What a unit is, wherever it stands. */
export interface Condition {
  troop: Troop;
  strength: number;
  /** A bit for each of the game's markers. */
  markers: number;
  experience: number;
  leader: number;
  /** Words that depend on the rest of the battle, by name. Any that is missing is 0. */
  facts: ReadonlyMap<string, number>;
}

const NO_FACTS: Condition['facts'] = new Map();

/** More friends beside a unit than this count as this many. */
const MOST_SUPPORT = 15;
/** Past this many conditions, those that are kept are forgotten. Only speed depends on them. */
const MOST_KEPT = 20_000;

/** A unit as formulas see it. Equal stances are nearly always one object, so that answers about them can be kept. */
export class Stance {
  /** The value of each of the game's words. */
  readonly values: number[];
  /** What a house rule can look for. */
  readonly tags: string[];
  readonly markers: string[];
  /** The names of the actions that its markers forbid. */
  readonly forbidden: string[];
  /** The same condition with other facts. */
  private variants: Map<string, Stance> | undefined;
  /** What `given` has answered. */
  private told: Map<string, Stance> | undefined;

  constructor(
    private readonly all: Stances,
    readonly condition: Condition,
    private readonly siblings: (Stance | undefined)[],
    readonly site: Site,
    readonly moved: boolean,
    readonly engaged: boolean,
    readonly support: number,
  ) {
    const { game } = all;
    const { troop, strength, experience, leader, facts } = condition;
    const markers = game.markers.filter((_, index) => condition.markers & (1 << index));
    this.markers = markers.map(({ name }) => name);
    this.forbidden = markers.flatMap(({ forbids }) => forbids);
    const flags = [...this.markers, ...site.tags];
    const standing = {
      strength,
      moved: Number(moved),
      engaged: Number(engaged),
      support,
      experience,
      leader,
    };
    this.values = valuesOf(game, troop, { flags, facts: new Map([...facts, ...Object.entries(standing)]) });
    this.tags = [typeTag(troop.id), ...tagsIn(game, this.values)];
  }

  /** The same unit in other circumstances. */
  at(
    site: Site,
    moved: boolean = this.moved,
    engaged: boolean = this.engaged,
    support: number = this.support,
  ): Stance {
    const { reads } = this.all;
    const isEngaged = engaged && reads.engaged;
    const friends = reads.support ? Math.min(MOST_SUPPORT, support) : 0;
    const key = ((site.index * (MOST_SUPPORT + 1) + friends) * 2 + Number(isEngaged)) * 2 + Number(moved);
    return (this.siblings[key] ??= new Stance(
      this.all,
      this.condition,
      this.siblings,
      site,
      moved,
      isEngaged,
      friends,
    ));
  }

  /** The same unit, with these facts about it too. */
  given(more: readonly Fact[]): Stance {
    let key = '';
    for (const [name, value] of more)
      if (key !== '' || value !== (this.condition.facts.get(name) ?? 0)) key += `${name} ${value} `;
    if (key === '') return this;
    let known = (this.told ??= new Map<string, Stance>()).get(key);
    if (!known) this.told.set(key, (known = this.variantWith(more)));
    return known;
  }

  private variantWith(more: readonly Fact[]): Stance {
    const facts = new Map([...this.condition.facts, ...more].filter(([, value]) => value !== 0));
    if (facts.size + this.condition.facts.size === 0) return this;
    const { troop, strength, markers, experience, leader } = this.condition;
    const plain = this.all.of(troop, strength, markers, experience, leader);
    if (facts.size === 0) return plain.at(this.site, this.moved, this.engaged, this.support);
    const key = [...facts].join();
    let variant = (plain.variants ??= new Map<string, Stance>()).get(key);
    if (!variant) plain.variants.set(key, (variant = this.all.alone({ ...plain.condition, facts })));
    return variant.at(this.site, this.moved, this.engaged, this.support);
  }

  /** The same unit after a result, where it stands. */
  after({ loses, gets, clears, adds = {}, forms }: Effect): Stance {
    const { troop, strength, markers, experience, leader, facts } = this.condition;
    const changed = (markers & ~this.all.bitsOf(clears)) | this.all.bitsOf(gets);
    const counted = Object.entries(adds).map(([name, more]): Fact => [name, (facts.get(name) ?? 0) + more]);
    return this.all
      .of(troop, strength - loses, changed, experience, leader)
      .given([...facts, ...counted, ...(forms === undefined ? [] : [this.all.formationFact(forms)])])
      .at(this.site, this.moved, this.engaged, this.support);
  }
}

/** Tags that mean something to a house rule in every game. */
const TAKEN_TAGS = [ANY, 'front', 'flank', 'rear'];

/** A house rule's tag for one of the game's words, which is kept apart from those. */
export function wordTag(word: string): string {
  return TAKEN_TAGS.includes(word) ? `is-${word}` : word;
}

/** Those that hold of a unit with these values. */
export function tagsIn({ words }: WrittenGame, values: readonly number[]): string[] {
  return words.flatMap((word, at) =>
    values[at] && !isBare(word) && isYesOrNo(word) ? [wordTag(word.name)] : [],
  );
}

/** The stances of one game. */
export class Stances {
  private readonly known = new Map<Troop, Map<number, Stance>>();
  private kept = 0;

  /** `reads` says which of the costlier facts any formula asks for. The others are always 0. */
  constructor(
    readonly game: WrittenGame,
    private readonly open: Site,
    readonly reads: { engaged: boolean; support: boolean },
  ) {}

  formationFact(name: string | null): Fact {
    return [FORMATION, Math.max(0, this.game.blocks?.formations.findIndex((it) => it.name === name) ?? 0)];
  }

  bitsOf(markers: readonly string[]): number {
    let bits = 0;
    for (const marker of markers) bits |= 1 << this.game.markers.findIndex(({ name }) => name === marker);
    return bits;
  }

  /** A unit that stands alone in the open, and has not moved. */
  of(
    troop: Troop,
    strength: number = troop.strength,
    markers: number = 0,
    experience: number = 0,
    leader: number = 0,
  ): Stance {
    const key = ((markers * (MOST_RANK + 1) + leader) * 4 + experience + 1) * 1024 + strength;
    let ofTroop = this.known.get(troop);
    let stance = ofTroop?.get(key);
    if (stance) return stance;
    if (++this.kept % MOST_KEPT === 0) this.known.clear();
    if (!ofTroop) this.known.set(troop, (ofTroop = new Map()));
    ofTroop.set(
      key,
      (stance = this.alone({ troop, strength, markers, experience, leader, facts: NO_FACTS })),
    );
    return stance;
  }

  /** A new one, which is not kept. */
  alone(condition: Condition): Stance {
    const siblings: Stance[] = [];
    return (siblings[0] = new Stance(this, condition, siblings, this.open, false, false, 0));
  }
}
