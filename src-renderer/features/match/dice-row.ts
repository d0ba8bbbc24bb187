import { computed, ref, watch, type ComputedRef } from 'vue';
import type { Wanted } from '@shared/core/dice/scripted';
import { useNotices } from '../../app/notices';
import { useMatch } from './match-store';

/** One roll in the row, with the faces typed for it so far. */
export interface Slot {
  wanted: Wanted;
  faces: number[];
}

export interface DiceRow {
  slots: ComputedRef<Slot[]>;
  type(faces: readonly number[]): void;
  takeBack(): void;
}

function sameRoll(a: Wanted, b: Wanted): boolean {
  return (
    a.name === b.name &&
    a.roller === b.roller &&
    a.side === b.side &&
    a.count === b.count &&
    a.sides === b.sides
  );
}

/**
 * A phase's real dice, typed as one row. The row is sent when it is full. If a mishap or a choice comes
 * between two of its rolls, the later ones are held until the match asks for them.
 */
export function useDiceRow(): DiceRow {
  const store = useMatch();
  const notices = useNotices();
  const typed = ref<number[]>([]);
  const held = ref<Slot[]>([]);
  let feeding = false;

  const open = computed(() => {
    const spoken = [...held.value];
    return (store.match?.wanted ?? []).filter((wanted) => {
      const index = spoken.findIndex((slot) => sameRoll(slot.wanted, wanted));
      return index < 0 || spoken.splice(index, 1).length === 0;
    });
  });
  const slots = computed(() => {
    const faces = [...typed.value];
    return open.value.map((wanted) => ({ wanted, faces: faces.splice(0, wanted.count) }));
  });

  async function feed(): Promise<void> {
    if (feeding) return;
    feeding = true;
    for (let next = store.match?.wanted[0]; next; next = store.match?.wanted[0]) {
      const wanted = next;
      const slot = held.value.find((known) => sameRoll(known.wanted, wanted));
      if (!slot) break;
      const taken = await store.typeDice([...slot.faces]);
      held.value = taken ? held.value.filter((other) => other !== slot) : [];
    }
    feeding = false;
  }

  function type(faces: readonly number[]): void {
    for (const face of faces) {
      const slot = slots.value.find(({ wanted, faces: has }) => has.length < wanted.count);
      if (!slot) break;
      if (face > slot.wanted.sides || face < 1)
        return notices.say(`A d${slot.wanted.sides} cannot show ${face}.`, 'refusal');
      typed.value.push(face);
    }
    if (slots.value.some(({ wanted, faces: has }) => has.length < wanted.count)) return;
    held.value = [...slots.value, ...held.value];
    typed.value = [];
    // Someone who is typing is ahead of the animation, and must not be made to wait for it.
    if (store.running) store.seek(Infinity);
    void feed();
  }

  function takeBack(): void {
    if (typed.value.pop() !== undefined) return;
    if (held.value.length > 0) held.value.pop();
    else if (store.match?.canUntype) void store.untype();
  }

  const phase = computed(() => {
    const { turn, phase: name } = store.rules?.prompt(store.frames.at(-1)?.after ?? store.shown, null) ?? {};
    return `${turn}/${name}`;
  });
  watch(phase, () => (held.value = []), { flush: 'sync' });
  watch(
    () => store.match,
    () => {
      if (!feeding) typed.value = [];
      void feed();
    },
  );

  return { slots, type, takeBack };
}
