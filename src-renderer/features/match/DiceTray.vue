<script setup lang="ts">
import { Delete } from '@lucide/vue';
import { computed, ref } from 'vue';
import type { Wanted } from '@shared/core/dice/scripted';
import DieFace from '../../ui/DieFace.vue';
import { isPlain, useHotkeys } from '../../ui/hotkeys';
import SideBadge from '../../ui/SideBadge.vue';
import DiceCounts from './DiceCounts.vue';
import { useMatch } from './match-store';

/** From this many dice up, counting them by face is on offer. */
const HANDFUL = 3;

const store = useMatch();
const counting = ref(false);

const slots = computed(() => store.match?.row ?? []);
const inUse = computed(
  () => !store.replaying && Object.values(store.match?.seats ?? {}).some(({ realDice }) => realDice),
);
const next = computed(() => slots.value.find(({ wanted, faces }) => faces.length < wanted.count));
const missing = computed(() => (next.value ? next.value.wanted.count - next.value.faces.length : 0));

function sideOf({ side }: Wanted): (typeof store.sides)[number] | undefined {
  return store.sides.find(({ id }) => id === side);
}

/** The piece's own name where the rule set has one, as a regiment does; else its side's. */
function rollerOf(wanted: Wanted): string {
  const piece = wanted.roller && store.rules?.nameOf?.(store.shown, wanted.roller);
  return piece || (sideOf(wanted)?.name ?? '');
}

function testOf({ name, secondTry }: Wanted): string {
  return `${secondTry ? 'reroll of the ' : ''}${store.rules?.labels[name] ?? name}`;
}

useHotkeys((event) => {
  if (!inUse.value || !isPlain(event)) return false;
  if (event.key === 'Backspace') void store.untype();
  else if (/^\d$/.test(event.key))
    void store.typeDice([Number(event.key) || (next.value?.wanted.sides === 10 ? 10 : 0)]);
  else return false;
  return true;
});
</script>

<template>
  <section v-if="inUse && next" class="tray card" aria-label="Real dice">
    <div class="row">
      <strong class="grow clip" role="status">
        {{ rollerOf(next.wanted) }}: {{ testOf(next.wanted) }}, {{ next.wanted.count }}d{{
          next.wanted.sides
        }}
      </strong>
      <button v-if="missing >= HANDFUL" type="button" class="link small" @click="counting = true">
        Give as counts
      </button>
      <span class="soft small">Type or click</span>
      <span class="faces">
        <button
          v-for="face in next.wanted.sides"
          :key="face"
          type="button"
          :aria-label="`Rolled ${face}`"
          @click="store.typeDice([face])"
        >
          <DieFace :face="face" :size="30" />
        </button>
      </span>
      <button
        type="button"
        class="button small"
        aria-label="Take back a die"
        :disabled="!store.match?.canUntype"
        @click="store.untype()"
      >
        <Delete :size="16" />
      </button>
    </div>
    <ol class="slots">
      <li v-for="(slot, index) in slots" :key="index" :class="{ next: slot === next }">
        <span class="row who">
          <SideBadge v-if="sideOf(slot.wanted)" :side="sideOf(slot.wanted)!" :size="16" />
          <span class="clip">{{ rollerOf(slot.wanted) }}</span>
        </span>
        <span v-if="slots.some(({ wanted }) => testOf(wanted) !== testOf(slot.wanted))" class="soft small">{{
          testOf(slot.wanted)
        }}</span>
        <span class="faces">
          <template v-for="die in slot.wanted.count" :key="die">
            <DieFace v-if="slot.faces[die - 1]" :face="slot.faces[die - 1] ?? 1" :size="30" />
            <span v-else class="blank" />
          </template>
        </span>
      </li>
    </ol>
    <DiceCounts
      v-if="counting"
      :count="missing"
      :sides="next.wanted.sides"
      @counted="store.typeDice"
      @close="counting = false"
    />
  </section>
  <button
    v-else-if="inUse && store.live && store.match?.canUntype"
    type="button"
    class="button small slip"
    @click="store.untype()"
  >
    <Delete :size="16" />Take back a die
  </button>
</template>

<style scoped>
.tray {
  position: absolute;
  bottom: 8px;
  left: 50%;
  display: grid;
  gap: 6px;
  width: max-content;
  min-width: 600px;
  max-width: calc(100% - 16px);
  padding: 8px 12px;
  translate: -50%;
  box-shadow: var(--shadow-high);
}
.faces {
  display: flex;
  flex-wrap: wrap;
  gap: 1px;
}
.slots {
  display: flex;
  flex-wrap: wrap;
  gap: 2px;
}
li {
  display: grid;
  justify-items: center;
  gap: 3px;
  padding: 4px 6px;
  border-radius: var(--radius);
}
li.next {
  background: var(--gold-wash);
  box-shadow: inset 0 0 0 2px var(--gold-bright);
}
.who {
  gap: 4px;
  max-width: 130px;
  font-size: 12px;
  font-weight: 600;
}
.blank {
  width: 26px;
  height: 26px;
  margin: 2px;
  border: 1.5px dashed var(--line-strong);
  border-radius: 6px;
}
.slip {
  position: absolute;
  bottom: 52px;
  left: 10px;
}
</style>
