import { type ShallowRef } from 'vue';
import type { Saved } from '@shared/api/sandbox';
import type { ArmyList } from '@shared/kit/armoury';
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

export function armiesOnOffer(rules: string, own: readonly Saved<Roster>[] | null): ArmyOnOffer[] {
  return [
    ...(own ?? [])
      .filter(({ content }) => content.rules === rules && content.units.length > 0)
      .map(({ item, content }) => ({ key: String(item.id), own: true, list: asList(item.name, content) })),
    ...useCatalog()
      .armoury(rules)
      .lists.map((list) => ({ key: list.side.id, own: false, list })),
  ];
}
