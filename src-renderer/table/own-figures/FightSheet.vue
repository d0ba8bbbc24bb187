<script setup lang="ts">
import { computed, ref } from 'vue';
import { campOf, isFighting, unitOf, type TableState } from '@shared/kit/forces';
import { fightsInWords } from '@shared/kit/real-table/fights';
import type { TableRules } from '@shared/kit/rule-sets/table-rule-set';
import type { TableEdit } from '@shared/kit/umpire';
import { useNotices } from '../../client/notices';
import { isPlain, useHotkeys } from '../../ui/hotkeys';
import SideBadge from '../../ui/SideBadge.vue';
import { useMatch } from '../match/match-store';

const { rules, state } = defineProps<{ rules: TableRules; state: TableState }>();
const store = useMatch();
const notices = useNotices();
/** The losses that one tap enters, for a unit with so much left. */
const lossesFor = (left: number): number[] =>
  left > 10 ? [1, 2, 3, 5] : [1, 2, 3].filter((loss) => loss < left);

const toRoll = computed(() => fightsInWords(state, store.match?.fights ?? []));
const fights = computed(() =>
  toRoll.value.map(({ text, struck }) => ({
    text,
    units: struck.map((id) => {
      const unit = unitOf(state, id);
      const isThere = isFighting(unit) || unit.status === 'attached';
      const { left } = rules.tabletop.strength(state, id);
      const conditions = isThere ? rules.tabletop.conditions(state, id) : [];
      return { unit, isThere, left, conditions: conditions.filter(({ isUnseen }) => !isUnseen) };
    }),
  })),
);

/** With more units than this, their markers would push the rest out of sight. */
const FEW = 3;
const isCrowded = computed(() => fights.value.flatMap(({ units }) => units).length > FEW);
const marking = ref(false);

/** A second tap before the first is answered would be worked out from the old strength. */
function enter(edit: TableEdit): void {
  if (store.waiting === 0) store.edit(edit).catch(notices.report);
}

/** Where only one unit is attacked, a digit enters its loss and goes on. */
const soleTarget = computed(() => (toRoll.value.length === 1 ? toRoll.value[0]?.target : null));

async function finishWith(unit: string, loss: number): Promise<void> {
  const strength = rules.tabletop.strength(state, unit).left - loss;
  const edit: TableEdit =
    strength > 0 ? { type: 'setStrength', unit, strength } : { type: 'removeUnit', unit };
  await store.edit(edit);
  if (store.match?.fights.length) await store.finishFights();
}

useHotkeys((event) => {
  if (!soleTarget.value || !isPlain(event) || !/^[1-8]$/.test(event.key)) return false;
  if (store.waiting === 0 && !event.repeat)
    finishWith(soleTarget.value, Number(event.key)).catch(notices.report);
  return true;
});
</script>

<template>
  <section class="fights" aria-label="Fights to roll">
    <div class="row help">
      <p class="soft grow">
        Roll these, and any tests that follow. Tap the losses, and drag whoever fell back.
        <template v-if="soleTarget"
          >Or type the target’s loss, <kbd>1</kbd> to <kbd>8</kbd>, to go straight on.</template
        >
      </p>
      <button
        v-if="isCrowded"
        type="button"
        class="button selectable"
        :aria-pressed="marking"
        @click="marking = !marking"
      >
        Markers
      </button>
    </div>
    <div v-for="{ text, units } in fights" :key="text" class="fight">
      <h2>{{ text }}</h2>
      <div
        v-for="{ unit, isThere, left, conditions } in units"
        :key="unit.id"
        class="row wrap unit"
        role="group"
        :aria-label="unit.name"
      >
        <SideBadge :side="campOf(state, unit.side).side" :size="20" />
        <span class="grow clip name">{{ unit.name }}</span>
        <span v-if="!isThere || !rules.tabletop.singleMen" class="soft figure">{{
          isThere ? `${left} left` : 'lost'
        }}</span>
        <template v-if="isThere">
          <button
            v-for="loss in lossesFor(left)"
            :key="loss"
            type="button"
            class="button figure"
            :aria-label="`Lost ${loss}`"
            @click="enter({ type: 'setStrength', unit: unit.id, strength: left - loss })"
          >
            −{{ loss }}
          </button>
          <button
            type="button"
            class="button"
            data-once
            @click="enter({ type: 'removeUnit', unit: unit.id })"
          >
            {{ rules.tabletop.singleMen ? 'Down' : 'Gone' }}
          </button>
          <div v-if="conditions.length > 0 && (marking || !isCrowded)" class="row wrap conditions">
            <button
              v-for="{ id, label, on } in conditions"
              :key="id"
              type="button"
              class="button selectable"
              :aria-pressed="on"
              @click="enter({ type: 'setCondition', unit: unit.id, condition: id, on: !on })"
            >
              {{ label }}
            </button>
          </div>
        </template>
      </div>
    </div>
  </section>
</template>

<style scoped>
.fight {
  padding: 0.35em 0.8em;
  border-bottom: 1px solid var(--line);
}

h2 {
  font: 650 0.9em/1.25 var(--font-text);
}

.unit,
.conditions {
  gap: 0.25em;
}

.unit {
  margin-top: 0.2em;
  font-size: 0.82em;
}

.name {
  flex-basis: 6em;
}

.button {
  height: 1.9em;
  padding: 0 0.6em;
  font-size: 1em;
}

.conditions {
  flex-basis: 100%;
  justify-content: flex-end;
  font-size: 0.78em;
}

.help {
  padding: 0.5em 1.15em 0;
  font-size: 0.7em;
}
</style>
