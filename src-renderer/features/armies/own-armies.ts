import { type ShallowRef } from 'vue';
import type { Saved } from '@shared/api/sandbox';
import { unlessRefused } from '@shared/core/refusal';
import type { ArmyList } from '@shared/kit/armoury';
import { isSameGame } from '@shared/kit/rule-sets/version-id';
import { Move } from '@shared/own-games/move';
import { asList, type Roster } from '@shared/sandbox/roster';
import { ask } from '../../client/ask';
import { useCatalog } from '../../client/catalog';
import { useStored } from '../../client/stored';

/** An army that can take the field. The user's own go by their library number, and lists by their id. */
export interface ArmyOnOffer {
  key: string;
  own: boolean;
  list: ArmyList;
}

/** Null until they have been read. */
export function useOwnArmies(): ShallowRef<Saved<Roster>[] | null> {
  return useStored(() => ask('army.list', {}), null);
}

/** An army of another version of the game can take the field if it could be moved to this one. */
function armyFor(rules: string, army: Roster): Roster | null {
  if (army.rules === rules) return army;
  if (!isSameGame(army.rules, rules)) return null;
  return unlessRefused(() => new Move(useCatalog(), army.rules, rules).army(army));
}

export function armiesOnOffer(rules: string, own: readonly Saved<Roster>[] | null): ArmyOnOffer[] {
  return [
    ...(own ?? []).flatMap(({ item, content }) => {
      const army = armyFor(rules, content);
      return army?.units.length ? { key: String(item.id), own: true, list: asList(item.name, army) } : [];
    }),
    ...useCatalog()
      .armoury(rules)
      .lists.map((list) => ({ key: list.side.id, own: false, list })),
  ];
}
