import { Flag, MapIcon, Swords, Trophy } from '@lucide/vue';
import type { Component } from 'vue';
import type { Item } from '@shared/api/library';
import { sentenceCase } from '@shared/core/words';
import { RULE_SETS } from '@shared/rules/registry';

export function pathOf({ kind, id }: Pick<Item, 'kind' | 'id'>): string {
  return `/${kind}/${id}`;
}

/** "Season", or for a match its rule set's word: "Race", "Battle". */
export function nounOf({ kind, rules }: Item): string {
  return sentenceCase(RULE_SETS.find(({ id }) => id === rules)?.noun ?? kind);
}

const ICONS: Record<string, Component> = { Season: Trophy, Race: Flag, Campaign: MapIcon };

export function iconOf(item: Item): Component {
  return ICONS[nounOf(item)] ?? Swords;
}
