import {
  Flag,
  FlaskConical,
  Grid3x3,
  Hammer,
  ListOrdered,
  MapIcon,
  PencilRuler,
  Puzzle,
  Route,
  ScrollText,
  Shield,
  Swords,
  Trophy,
  UserRound,
} from '@lucide/vue';
import type { Component } from 'vue';
import type { BinEntry } from '@shared/api/bin';
import type { Item } from '@shared/api/library';
import { nameKey, sentenceCase } from '@shared/core/words';
import { MATCH_NOUNS } from '@shared/games/first-screen';
import { momentInWords } from '../ui/dates';

export function pathOf({ kind, id }: Pick<Item, 'kind' | 'id'>): string {
  return `/${kind}/${id}`;
}

/** "Season", or for a match its rule set's word: "Race", "Battle". */
export function nounOf({ kind, rules }: Pick<BinEntry, 'kind' | 'rules'>): string {
  if (kind === 'general') return 'Table battle';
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
  Game: Puzzle,
  Design: PencilRuler,
  'Table battle': Grid3x3,
  Result: ListOrdered,
  Fighter: UserRound,
};

export function iconOf(item: Pick<BinEntry, 'kind' | 'rules'>): Component {
  return ICONS[nounOf(item)] ?? Swords;
}

/** What an `ItemLine` shows of an item. */
export function lineOf(item: Item): {
  icon: Component;
  name: string;
  summary: string;
  noun: string;
  when: string;
  quiet: boolean;
} {
  const { name, summary, finished, touchedAt } = item;
  return {
    icon: iconOf(item),
    name,
    summary,
    noun: nounOf(item),
    when: momentInWords(touchedAt),
    quiet: finished,
  };
}

/** Accents are set aside, so that "raikkonen" finds Räikkönen. */
export function searchable(text: string): string {
  return nameKey(text).normalize('NFD').replace(/\p{M}/gu, '');
}
