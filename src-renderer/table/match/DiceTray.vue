<script setup lang="ts">
import { Delete } from '@lucide/vue';
import { computed, inject, ref, watch } from 'vue';
import { isFlip } from '@shared/core/dice/fate-deck';
import type { Wanted } from '@shared/core/dice/scripted';
import { faceTyped } from '@shared/core/match/real-dice';
import DieFace from '../../ui/DieFace.vue';
import { isPlain, useHotkeys } from '../../ui/hotkeys';
import SideBadge from '../../ui/SideBadge.vue';
import CardPicker from './CardPicker.vue';
import DiceCounts from './DiceCounts.vue';
import { useMatch } from './match-store';
import { SLIM_TRAY } from './slim-tray';

/** From this many dice up, counting them by face is on offer. */
const HANDFUL = 3;
/** A die with more sides than this is only typed. */
const MOST_BUTTONS = 20;

const store = useMatch();
const shortName = inject(SLIM_TRAY, null);
const dieSize = shortName ? 26 : 30;
const counting = ref(false);
/** Of a face that may have more. */
const digits = ref('');

const slots = computed(() => store.match?.row ?? []);
const inUse = computed(
  () => !store.replaying && Object.values(store.match?.seats ?? {}).some(({ realDice }) => realDice),
);
const next = computed(() => slots.value.find(({ wanted, faces }) => faces.length < wanted.count));
const mixed = computed(() => new Set(slots.value.map(({ wanted }) => testOf(wanted))).size > 1);
const flipping = computed(() => next.value !== undefined && isFlip(next.value.wanted));
const advice = computed(() => {
  const sides = next.value?.wanted.sides ?? 6;
  if (flipping.value) return 'Click the card that you turned';
  if (digits.value !== '') return `${digits.value}… Type on, or press Enter`;
  return sides > MOST_BUTTONS ? 'Type each number' : 'Type or click';
});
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

function type(typed: string, isEnded: boolean): void {
  const face = faceTyped(typed, next.value?.wanted.sides ?? 6, isEnded);
  digits.value = face === null ? typed : '';
  if (face !== null) void store.typeDice([face]);
}

watch(
  () => next.value?.wanted.sides,
  () => (digits.value = ''),
);

useHotkeys((event) => {
  if (!inUse.value || !isPlain(event)) return false;
  if (event.key === 'Backspace' && digits.value !== '') digits.value = digits.value.slice(0, -1);
  else if (event.key === 'Backspace') void store.untype();
  else if (/^\d$/.test(event.key) && !flipping.value) type(digits.value + event.key, false);
  else if ((event.key === 'Enter' || event.key === ' ') && digits.value !== '') type(digits.value, true);
  else return false;
  return true;
});
</script>

<template>
  <section
    v-if="inUse && next"
    class="tray card stack gap-6"
    :class="{ slim: shortName }"
    aria-label="Real dice"
  >
    <div class="row">
      <strong class="grow clip" role="status">
        {{ rollerOf(next.wanted) }}: {{ testOf(next.wanted) }},
        {{ flipping ? 'one card' : `${next.wanted.count}d${next.wanted.sides}` }}
      </strong>
      <button
        v-if="missing >= HANDFUL && next.wanted.sides <= MOST_BUTTONS"
        type="button"
        class="link small"
        @click="counting = true"
      >
        Give as counts
      </button>
      <span class="soft small">{{ advice }}</span>
      <span v-if="!flipping && next.wanted.sides <= MOST_BUTTONS" class="faces">
        <button
          v-for="face in next.wanted.sides"
          :key="face"
          type="button"
          :aria-label="`Rolled ${face}`"
          @click="store.typeDice([face])"
        >
          <DieFace :face :sides="next.wanted.sides" :size="dieSize" />
        </button>
      </span>
      <AppButton
        small
        :icon="Delete"
        aria-label="Take back a die"
        :disabled="!store.match?.canUntype"
        @click="store.untype()"
      />
    </div>
    <CardPicker v-if="flipping" @pick="store.typeDice([$event])" />
    <ol v-else class="slots">
      <li v-for="(slot, index) in slots" :key="index" :class="{ next: slot === next }">
        <span v-if="shortName" class="who clip">{{ shortName(slot.wanted.side ?? '') }}</span>
        <span v-else class="row who">
          <SideBadge v-if="sideOf(slot.wanted)" :side="sideOf(slot.wanted)!" :size="16" />
          <span class="clip">{{ rollerOf(slot.wanted) }}</span>
        </span>
        <span v-if="mixed" class="soft small test">{{ testOf(slot.wanted) }}</span>
        <span class="faces">
          <SideBadge v-if="shortName && sideOf(slot.wanted)" :side="sideOf(slot.wanted)!" :size="16" />
          <template v-for="die in slot.wanted.count" :key="die">
            <DieFace
              v-if="slot.faces[die - 1]"
              :face="slot.faces[die - 1] ?? 1"
              :sides="slot.wanted.sides"
              :size="dieSize"
            />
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
  <AppButton
    v-else-if="inUse && store.live && store.match?.canUntype"
    small
    class="slip"
    :icon="Delete"
    :class="{ slim: shortName }"
    @click="store.untype()"
  >
    Take back a die
  </AppButton>
</template>

<style scoped>
.tray {
  position: absolute;
  bottom: 8px;
  left: 50%;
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
.tray.slim {
  inset: 5px auto auto 8px;
  gap: 1px;
  min-width: min(740px, 100% - 232px);
  padding: 4px 8px 4px 10px;
  translate: none;
}
.slim .slots {
  gap: 0;
}
.slim li {
  gap: 0;
  padding: 3px 5px 2px;
}
.slim .faces {
  align-items: center;
}
.slim :is(.who, .test) {
  font-size: 11px;
  line-height: 13px;
}
.slim .blank {
  width: 22px;
  height: 22px;
}
.slip.slim {
  inset: 8px auto auto 8px;
}
</style>
