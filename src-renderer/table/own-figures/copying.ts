import { useLocalStorage } from '@vueuse/core';
import { computed, onUnmounted, shallowRef, watch, watchEffect, type ComputedRef } from 'vue';
import type { Frame } from '@shared/core/match/frames';
import { total } from '@shared/core/totals';
import type { TableState } from '@shared/kit/forces';
import { cardsOf, firstUncopied, positionCards, terrainCards, type Card } from '@shared/kit/real-table/cards';
import type { TableRules } from '@shared/kit/rule-sets/table-rule-set';
import type { TableGame } from '@shared/kit/tabletop';
import type { Piece } from '@shared/scene/table/piece';
import type { TableMark } from '../../stage/battlefield';
import { useMatch } from '../match/match-store';

/** How far a person has got with copying the moves onto his own table. */
export interface Copying {
  /** What he is to do now. Null when his table is up to date, and when he plays on screen. */
  card: ComputedRef<Card | null>;
  /** Its number from 1, and how many there are. */
  progress: ComputedRef<{ number: number; of: number }>;
  /** The rolls since the last card. */
  news: ComputedRef<string[]>;
  /** The table as far as he has copied it, and the arrows that show how. Null from the last card on. */
  pieces: ComputedRef<Piece[] | null>;
  marks: ComputedRef<TableMark[]>;
  next(): void;
  previous(): void;
  skip(): void;
  /** Reads out where everything stands. */
  survey(): void;
}

export function useCopying(rules: TableRules): Copying {
  const store = useMatch();
  const first = computed(() => firstUncopied(store.frames));
  const surveyed = shallowRef<{ cards: Card[]; done: number } | null>(null);
  /** It counts instructions, since the last card may yet grow. It is kept, so that no move is made twice after a break. */
  const place = useLocalStorage('real-table-place', { match: '', first: 0, done: 0 });
  // Another library has matches with the same ids.
  const matchKey = computed(() => `${store.match?.item.id} ${store.match?.item.name}`);

  const told = computed(() => {
    const { table, frames, match } = store;
    if (!table || !match) return { cards: [], news: [] };
    const { cards, news } = cardsOf(rules, frames.slice(first.value) as Frame<TableGame>[], table);
    const isOpening = frames.every(({ by }) => by !== 'person' && by !== 'umpire');
    return { cards: [...(isOpening ? terrainCards(match.start as TableState, table) : []), ...cards], news };
  });
  const cards = computed(() => surveyed.value?.cards ?? told.value.cards);
  const doneBefore = (index: number): number =>
    total(cards.value.slice(0, index), ({ instructions }) => instructions.length);
  const done = computed({
    get() {
      const { match, first: from, done: kept } = place.value;
      return surveyed.value?.done ?? (match === matchKey.value && from === first.value ? kept : 0);
    },
    set(count) {
      const { value: survey } = surveyed;
      if (survey) surveyed.value = count < doneBefore(Infinity) ? { ...survey, done: count } : null;
      else place.value = { match: matchKey.value, first: first.value, done: count };
    },
  });
  const at = computed(() => {
    const index = cards.value.findIndex((_, it) => doneBefore(it + 1) > done.value);
    return index < 0 ? cards.value.length : index;
  });
  const card = computed(() => {
    const whole = cards.value[at.value];
    return whole
      ? { ...whole, instructions: whole.instructions.slice(done.value - doneBefore(at.value)) }
      : null;
  });
  const later = computed(() => cards.value.slice(at.value + 1).flatMap(({ instructions }) => instructions));

  const pieces = computed(() => {
    if (!card.value || later.value.length === 0 || surveyed.value) return null;
    return rules.tabletop.pieces(card.value.state).flatMap((piece) => {
      const way = later.value.find((it) => it.unit === piece.id && it.way)?.way;
      if (!way) return [piece];
      return way.from ? [{ ...piece, x: way.from.x, y: way.from.y, facing: way.from.facing }] : [];
    });
  });
  const marks = computed(() => {
    const made = card.value
      ? cards.value.slice(0, at.value + 1).flatMap(({ instructions }) => instructions)
      : [];
    const trails = made.flatMap(({ unit, way }): TableMark[] =>
      unit && way?.from && made.findLast((it) => it.unit === unit && it.way)?.way === way
        ? [{ kind: 'trail', piece: unit, points: [way.from, way.to] }]
        : [],
    );
    const current = (card.value?.instructions ?? []).flatMap(({ unit, way }): TableMark[] =>
      unit === null
        ? []
        : [
            ...(way?.from ? [{ kind: 'ghost', piece: unit, pose: way.from, tone: 'faint' } as const] : []),
            { kind: 'ring', piece: unit, tone: 'chosen' },
          ],
    );
    return [...trails, ...current];
  });

  const skip = (): void => void (done.value = doneBefore(Infinity));
  function survey(): void {
    const state = store.frames.at(-1)?.after ?? store.match?.start;
    surveyed.value = null;
    skip();
    if (store.table)
      surveyed.value = { cards: positionCards(rules, state as TableState, store.table), done: 0 };
  }

  // What an undo brings back was copied long ago.
  watch(first, (now, before) => now < before && skip());
  watch(
    () => Object.values(store.match?.seats ?? {}).some(({ table }) => table),
    (isOn) => (isOn ? survey() : (surveyed.value = null)),
  );
  watchEffect(
    () => (store.copying = store.table !== null && (later.value.length > 0 || surveyed.value !== null)),
  );
  onUnmounted(() => (store.copying = false));

  return {
    card,
    progress: computed(() => ({ number: at.value + 1, of: cards.value.length })),
    news: computed(() => told.value.news),
    pieces,
    marks,
    next: () => void (done.value = doneBefore(at.value + 1)),
    previous: () => void (done.value = doneBefore(Math.max(0, at.value - 1))),
    skip,
    survey,
  };
}
