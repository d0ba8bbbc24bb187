<script setup lang="ts">
import { House, Merge, Pencil, Split } from '@lucide/vue';
import { computed, ref, useTemplateRef, watch } from 'vue';
import { heroesIn, unitsIn } from '@shared/campaign/map/forces';
import { isSupplied } from '@shared/campaign/map/supply';
import { strengthOf } from '@shared/campaign/record/books';
import { sideOf, type Force } from '@shared/campaign/record/campaign';
import { placeOf } from '@shared/campaign/template/map';
import { counted, sentenceCase } from '@shared/core/words';
import { useConfirmation } from '../../../client/confirmation';
import RenameDialog from '../../../ui/RenameDialog.vue';
import SideBadge from '../../../ui/SideBadge.vue';
import { useCampaign } from '../campaign-store';
import HeroPortrait from '../HeroPortrait.vue';
import { pageLink } from '../pages';
import StrengthBar from '../StrengthBar.vue';
import ForceOrders from './ForceOrders.vue';
import { useMapOrders } from './map-orders';
import { mightInFigures, orderInWords, wouldCrowd } from './map-words';

const { force } = defineProps<{ force: Force }>();

const store = useCampaign();
const { map, own, chosen, command } = useMapOrders();
const card = useTemplateRef('card');
const renaming = ref(false);
const ticked = ref<string[]>([]);
const open = computed(() => chosen.value === force.id);
const mine = computed(() => force.side === store.viewer);
const units = computed(() => unitsIn(store.campaign, force.id));
const heroes = computed(() => heroesIn(store.campaign, force.id));
const loners = computed(() => heroes.value.filter(({ unit }) => !units.value.some(({ id }) => id === unit)));
const fellows = computed(() => own.value.filter(({ id, place }) => id !== force.id && place === force.place));
const isHungry = computed(() => wouldCrowd(store.campaign, map.value, force));
const divisible = computed(() => mine.value && (units.value.length > 1 || fellows.value.length > 0));

watch(open, () => open.value && card.value?.scrollIntoView({ block: 'nearest' }), { flush: 'post' });

async function split(): Promise<void> {
  const before = own.value.map(({ id }) => id);
  await command({ type: 'split', force: force.id, members: ticked.value });
  ticked.value = [];
  chosen.value = own.value.find(({ id }) => !before.includes(id))?.id ?? null;
}

async function dismiss(): Promise<void> {
  const text = 'They leave the army for good, and draw no more pay.';
  if (!(await useConfirmation().confirm({ title: 'Send these units home?', text, verb: 'Send them home' })))
    return;
  await command({ type: 'dismiss', force: force.id, members: ticked.value });
  ticked.value = [];
}

async function join({ id: into }: Force): Promise<void> {
  const members = ticked.value.length > 0 ? ticked.value : undefined;
  await command({ type: 'merge', force: force.id, into, members });
  ticked.value = [];
  chosen.value = into;
}
</script>

<template>
  <li ref="card" class="force" :class="{ open }" :aria-label="force.name">
    <button type="button" class="row head" :aria-expanded="open" @click="chosen = open ? null : force.id">
      <SideBadge :side="sideOf(store.campaign, force.side)" :size="26" />
      <span class="grow">
        <strong class="clip">{{ force.name }}</strong>
        <span class="small" :class="mine && force.order.kind !== 'hold' ? 'ordered' : 'soft'">
          {{ mine ? orderInWords(store.campaign, map, force) : sentenceCase(placeOf(map, force.place).name) }}
        </span>
      </span>
      <span v-if="mine && !isSupplied(store.campaign, map, force)" class="chip bad">Cut off</span>
      <span
        v-else-if="mine && isHungry"
        class="chip bad"
        :title="`More than ${map.mostUnits} units that stay or march together lose men.`"
        >Crowded</span
      >
      <span class="soft small figure size" title="Might is a rough guide: a plain unit of foot is about 10.">
        {{ counted(units.length, 'unit') }}<br />might {{ mightInFigures(store.campaign, [force]) }}
      </span>
    </button>
    <div v-if="open" class="inside stack gap-6">
      <ForceOrders v-if="mine" :force />
      <ul class="small">
        <li v-for="unit in units" :key="unit.id" class="row">
          <input v-if="divisible" v-model="ticked" type="checkbox" :value="unit.id" :aria-label="unit.name" />
          <RouterLink :to="pageLink({ unit: unit.id })" class="grow clip">{{ unit.name }}</RouterLink>
          <RouterLink
            v-for="hero in heroes.filter((it) => it.unit === unit.id)"
            :key="hero.id"
            :to="pageLink({ hero: hero.id })"
            class="row rider soft"
          >
            <HeroPortrait :hero :size="18" /><span class="clip">{{ hero.name }}</span>
          </RouterLink>
          <StrengthBar :unit :strength="strengthOf(store.campaign, unit.id)" />
        </li>
        <li v-for="hero in loners" :key="hero.id" class="row">
          <input v-if="divisible" v-model="ticked" type="checkbox" :value="hero.id" :aria-label="hero.name" />
          <HeroPortrait :hero :size="18" />
          <RouterLink :to="pageLink({ hero: hero.id })" class="grow clip">{{ hero.name }}</RouterLink>
        </li>
      </ul>
      <div v-if="mine" class="row wrap small">
        <AppButton v-if="units.length > 1" small :icon="Split" :disabled="ticked.length === 0" @click="split">
          {{ ticked.length > 0 ? 'Split them off' : 'Tick units to split' }}
        </AppButton>
        <AppButton
          v-for="other in fellows"
          :key="other.id"
          small
          class="join"
          :icon="Merge"
          @click="join(other)"
        >
          <span class="clip">{{ ticked.length > 0 ? 'Send them to' : 'Join' }} {{ other.name }}</span>
        </AppButton>
        <AppButton v-if="map.upkeep && ticked.length > 0" small :icon="House" @click="dismiss"
          >Send them home</AppButton
        >
        <AppButton quiet small :icon="Pencil" @click="renaming = true">Rename</AppButton>
      </div>
    </div>
    <RenameDialog
      v-if="renaming"
      :name="force.name"
      :rename="(name) => command({ type: 'rename', force: force.id, name })"
      @close="renaming = false"
    />
  </li>
</template>

<style scoped>
.force {
  border: 1px solid var(--line);
  border-radius: var(--radius);
  background: var(--raised);
}
.open,
.force:hover {
  border-color: var(--gold-bright);
}
.head {
  width: 100%;
  padding: 5px 10px;
  line-height: 1.3;
  outline-offset: -2px;
}
.head .grow > * {
  display: block;
  overflow-wrap: anywhere;
}
.ordered {
  color: var(--accent-ink);
  font-weight: 600;
}
.size {
  text-align: right;
}
.inside {
  padding: 3px 10px 9px;
}
.inside li {
  min-height: 24px;
}
a:hover {
  text-decoration: underline;
}
.rider {
  gap: 4px;
  width: 34%;
}
.join {
  max-width: 100%;
}
</style>
