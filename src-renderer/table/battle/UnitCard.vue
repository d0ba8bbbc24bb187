<script setup lang="ts" generic="G extends TableGame">
import { computed } from 'vue';
import { campOf, unitOf } from '@shared/kit/forces';
import type { TableRules } from '@shared/kit/rule-sets/table-rule-set';
import type { TableGame } from '@shared/kit/tabletop';
import { houseNotesOn } from '@shared/workshop/house-notes';
import HoverTip from '../../ui/HoverTip.vue';
import SideBadge from '../../ui/SideBadge.vue';
import { useLengths } from '../match/lengths';
import RuleTerm from '../rulebook/RuleTerm.vue';

const props = defineProps<{ rules: TableRules<G>; state: G['state']; unit: string }>();
defineEmits<{ select: [unit: string] }>();

const inUserUnit = useLengths();
const card = computed(() => props.rules.tabletop.card(props.state, props.unit));
const houseNotes = computed(() => houseNotesOn(props.rules, props.state, props.unit));
/** The others on the same tray: its heroes, or a hero's regiment. */
const company = computed(() => {
  const trays = props.rules.tabletop.pieces(props.state).map(({ id, attached }) => [id, ...attached]);
  const ids = trays.find((tray) => tray.includes(props.unit)) ?? [];
  return ids.filter((id) => id !== props.unit).map((id) => unitOf(props.state, id));
});
</script>

<template>
  <div class="stack gap-4">
    <div class="row">
      <SideBadge :side="campOf(state, card.side).side" :size="28" />
      <div class="grow">
        <h3 class="clip">{{ card.name }}</h3>
        <RuleTerm class="soft small" :rules :rule="card.kind.rule">{{ card.kind.text }}</RuleTerm>
      </div>
    </div>
    <dl :class="{ close: card.stats.length > 5 }">
      <div v-for="{ label, rule, value } in card.stats" :key="label">
        <dt class="soft">
          <RuleTerm :rules :rule>{{ label }}</RuleTerm>
        </dt>
        <dd class="figure">{{ inUserUnit(value) }}</dd>
      </div>
    </dl>
    <slot />
    <div class="row wrap gap-2">
      <button
        v-for="{ id, name } in company"
        :key="id"
        type="button"
        class="chip gold link"
        @click="$emit('select', id)"
      >
        With {{ name }} ›
      </button>
      <RuleTerm
        v-for="{ text, rule, tone } in [...card.states, ...card.traits]"
        :key="text"
        class="chip"
        :class="tone"
        :rules
        :rule
      >
        {{ inUserUnit(text) }}
      </RuleTerm>
      <HoverTip v-for="{ name, text } in houseNotes" :key="name">
        <span class="chip gold" tabindex="0">{{ name }}</span>
        <template #tip>{{ text }}</template>
      </HoverTip>
    </div>
  </div>
</template>

<style scoped>
dl {
  display: flex;
  flex-wrap: wrap;
  justify-content: space-between;
  gap: 2px 3px;
  padding: 3px 8px;
  border-radius: var(--radius);
  background: var(--sunken);
  line-height: 1.25;
  text-align: center;
}
dt {
  font-size: 11.5px;
}
dd {
  font-weight: 650;
}
.close {
  padding-inline: 5px;
  font-size: 13px;
}
.close dt {
  font-size: 10px;
  letter-spacing: -0.02em;
}
.chip {
  white-space: normal;
}
.chip :deep(.term) {
  text-decoration: none;
}
</style>
