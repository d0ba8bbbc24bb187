import {
  Flag,
  FlaskConical,
  Hammer,
  MapIcon,
  PencilRuler,
  Route,
  ScrollText,
  Shield,
  Swords,
  Trophy,
} from '@lucide/vue';
import type { Component } from 'vue';
import type { Item } from '@shared/api/library';
import { sentenceCase } from '@shared/core/words';

/** The rule sets whose `noun` is not "battle". The home screen cannot wait for the rules, and a test keeps this true. */
const MATCH_NOUNS: Record<string, string> = { chariots: 'race', gladiators: 'bout', 'open-hand': 'duel' };

export function pathOf({ kind, id }: Pick<Item, 'kind' | 'id'>): string {
  return `/${kind}/${id}`;
}

/** "Season", or for a match its rule set's word: "Race", "Battle". */
export function nounOf({ kind, rules }: Item): string {
  if (kind === 'house') return 'House rules';
  return sentenceCase(kind === 'match' ? (MATCH_NOUNS[rules ?? ''] ?? 'battle') : kind);
}

export function pluralOf(noun: string): string {
  return noun.endsWith('s') ? noun : noun.replace(/y$/, 'ie') + 's';
}

const ICONS: Record<string, Component> = {
  Season: Trophy,
  Race: Flag,
  Campaign: MapIcon,
  Army: Shield,
  Scenario: PencilRuler,
  Plan: Route,
  Roster: ScrollText,
  'House rules': Hammer,
  Experiment: FlaskConical,
};

export function iconOf(item: Item): Component {
  return ICONS[nounOf(item)] ?? Swords;
}
