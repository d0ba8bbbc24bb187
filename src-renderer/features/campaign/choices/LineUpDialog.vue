<script setup lang="ts">
import { computed, ref } from 'vue';
import { BENCH_REST } from '@shared/campaign/chain/road';
import { armyOf, strengthOf } from '@shared/campaign/record/books';
import { stageOf, type Chain } from '@shared/campaign/template/chain';
import { percent } from '@shared/core/words';
import StrengthBar from '../StrengthBar.vue';
import ModalDialog from '../../../ui/ModalDialog.vue';
import HeroPortrait from '../HeroPortrait.vue';
import { useCampaign } from '../campaign-store';
/** Who fights the next battle, and who stays in camp. */
const { chain } = defineProps<{ chain: Chain }>();

const store = useCampaign();
const units = armyOf(store.campaign, chain.side.id);
const heroes = store.campaign.heroes.filter(({ side, status }) => side === chain.side.id && status === 'fit');
const { mostFielded } = stageOf(chain, store.campaign.course.stage);
const all = [...units, ...heroes].map(({ id }) => id);
const fighting = ref(all.filter((id) => !store.front?.battle.camps[0]?.absent?.includes(id)));
const typed = { fighting };

const count = computed(() => units.filter(({ id }) => fighting.value.includes(id)).length);
const send = (): Promise<void> =>
  store.camp({ type: 'bench', members: all.filter((id) => !fighting.value.includes(id)) });
</script>

<template>
  <ModalDialog :typed title="Who fights?" :width="560" :submit="send" verb="Take these">
    <p class="soft small">
      A unit that stays in camp earns nothing, and regains up to {{ percent(BENCH_REST) }} of its strength.
      <strong v-if="mostFielded" :class="{ problem: count > mostFielded }"
        >The field has room for {{ mostFielded }}, and you have ticked {{ count }}.</strong
      >
    </p>
    <div class="stack gap-4">
      <label v-for="unit in units" :key="unit.id" class="row">
        <input v-model="fighting" type="checkbox" :value="unit.id" />
        <strong>{{ unit.name }}</strong>
        <span class="grow soft small clip">{{ unit.quality }} {{ unit.kind.toLowerCase() }}</span>
        <StrengthBar :unit :strength="strengthOf(store.campaign, unit.id)" />
      </label>
      <label v-for="hero in heroes" :key="hero.id" class="row">
        <input v-model="fighting" type="checkbox" :value="hero.id" />
        <HeroPortrait :hero :size="20" /><strong>{{ hero.name }}</strong>
      </label>
    </div>
  </ModalDialog>
</template>
