<script setup lang="ts">
import { computed, ref, shallowRef, useTemplateRef } from 'vue';
import { rulesOf } from '@shared/campaign/rule-sets';
import type { ArmyList, Entry } from '@shared/kit/armoury';
import { armyInWords } from '@shared/sandbox/roster';
import { useCatalog } from '../../../client/catalog';
import { addToDraft } from '../../../ui/drafts';
import ArmySelect from '../../armies/ArmySelect.vue';
import { armiesOnOffer, useOwnArmies, type ArmyOnOffer } from '../../armies/own-armies';
import { useCampaign } from '../campaign-store';
import PaperTroopsField from '../PaperTroopsField.vue';

/** Troops to bring into the campaign: typed out where it has no rules, and otherwise picked from an army. */
const { chosen } = defineProps<{ chosen: 'all' | 'none' }>();
const emit = defineEmits<{ army: [list: ArmyList] }>();

const catalog = useCatalog();
const rules = rulesOf(catalog, useCampaign().campaign.template);
const own = useOwnArmies();
const army = shallowRef<ArmyOnOffer | null>(null);
const ids = ref<string[]>([]);
const picked = computed(() => army.value?.list.units.filter(({ id }) => ids.value.includes(id)) ?? []);

function pick(offer: ArmyOnOffer): void {
  army.value = offer;
  ids.value = chosen === 'all' ? offer.list.units.map(({ id }) => id) : [];
  emit('army', offer.list);
}

const paper = useTemplateRef('paper');
addToDraft({ army, ids });

defineExpose({ units: (): Entry[] => paper.value?.units() ?? picked.value });
</script>

<template>
  <template v-if="rules?.armoury">
    <label class="field">
      <span>From the army</span>
      <ArmySelect
        label="Army"
        :armies="armiesOnOffer(rules.id, own)"
        :value="army?.key"
        :prompt="army ? undefined : 'Choose an army…'"
        @pick="pick"
      />
    </label>
    <label v-for="unit in army?.list.units" :key="unit.id" class="row unit">
      <input v-model="ids" type="checkbox" :value="unit.id" />
      <strong>{{ unit.name }}</strong>
      <span class="soft small clip"
        >{{ rules.armoury.summary(unit) }}{{ unit.hero ? `, with ${unit.hero.name}` : '' }}</span
      >
    </label>
    <p v-if="army" class="soft small">
      The campaign takes its own copy of {{ armyInWords(rules.armoury, picked) }}.
    </p>
  </template>
  <PaperTroopsField v-if="!rules" ref="paper" />
</template>

<style scoped>
.unit {
  margin-block: -4px;
  white-space: nowrap;
}
</style>
