// The troop type, strength and leader that an entry of an army list stands for.
import { memoized } from '../../core/memoized';
import { Refused } from '../../core/refusal';
import { listed } from '../../core/words';
import type { Troop, WrittenGame } from '../file/game';
import type { Profile } from '../file/list-rules';
import { withProfile } from '../file/profiles';
import type { Leader, UnitEntry } from './state';

/** Past this many profiles of users' own, those that are kept are forgotten. Only speed depends on them. */
const MOST_KEPT = 1000;

/** A game's troop types, and the profiles that armies have made of them. Equal profiles are one type. */
export class Troops {
  private readonly byName: ReadonlyMap<string, Troop>;
  private readonly byContents = new Map<string, Troop>();

  constructor(private readonly game: WrittenGame) {
    this.byName = new Map(
      (['id', 'name'] as const).flatMap((key) => game.troops.map((troop) => [troop[key], troop] as const)),
    );
  }

  /** By its name or its id, or from its profile. */
  of(troop: string | Profile): Troop {
    if (typeof troop !== 'string' && this.game.lists.profile.length > 0) return this.ofProfile(troop);
    const name = typeof troop === 'string' ? troop : troop.name;
    const found = this.byName.get(name);
    if (found) return found;
    const known = listed(this.game.troops.map((it) => it.name));
    throw new Refused(
      'unknown-troop',
      `${this.game.name} has no troop type "${name}". The types are ${known}.`,
    );
  }

  private contentsOf(profile: Profile): string {
    return JSON.stringify([
      profile.id,
      profile.name,
      ...this.game.lists.profile.map(({ key }) => profile[key]),
    ]);
  }

  private readonly ofProfile = memoized((profile: Profile): Troop => {
    const { troops, lists } = this.game;
    const [type, key] = [troops.find(({ id }) => id === profile.id), this.contentsOf(profile)];
    if (type && this.contentsOf(type.profile) === key) return type;
    if (this.byContents.size >= MOST_KEPT) this.byContents.clear();
    const troop =
      this.byContents.get(key) ??
      withProfile(lists.profile, { ...(type ?? (troops[0] as Troop)), points: 0 }, profile);
    this.byContents.set(key, troop);
    return troop;
  });
}

function numberIn(record: object, key: string): number | undefined {
  return (record as Partial<Record<string, number>>)[key];
}

/** Undefined for one that is at full strength. */
export function strengthIn({ lists }: WrittenGame, entry: UnitEntry): number | undefined {
  return numberIn(entry, lists.strengthKey);
}

/** A leader's number, as a list or a campaign keeps it. */
export function rankIn({ lists: { leaders } }: WrittenGame, profile: object): number {
  return numberIn(profile, leaders.key) ?? leaders.min;
}

export function leaderIn(game: WrittenGame, { hero }: UnitEntry): Leader | null {
  return hero ? { id: hero.id, name: hero.name, rank: rankIn(game, hero) } : null;
}

/** A leader as a list gives him. */
export function listedLeader(
  { lists }: WrittenGame,
  { id, name, rank }: Leader,
): NonNullable<UnitEntry['hero']> {
  return { id, name, [lists.leaders.key]: rank };
}

/** A unit as a list gives it. Where lists have profiles, its own is spelled out. */
export function entryOf(
  game: WrittenGame,
  { id, name, quality }: Pick<UnitEntry, 'id' | 'name' | 'quality'>,
  troop: Troop,
  strength: number | null = null,
  leader: Leader | null = null,
): UnitEntry {
  return {
    id,
    name,
    troop: game.lists.profile.length > 0 ? troop.profile : troop.name,
    quality,
    ...(strength !== null && { [game.lists.strengthKey]: strength }),
    ...(leader && { hero: listedLeader(game, leader) }),
  };
}
