<script setup lang="ts">
import { Dices, Flag, Pencil, Scale } from '@lucide/vue';
import { computed, ref, shallowRef } from 'vue';
import type { CampaignSide } from '@shared/campaign/record/campaign';
import { rulesOf } from '@shared/campaign/rule-sets';
import { TABLE_NAMES } from '@shared/campaign/tables';
import { fieldsOf } from '@shared/core/fields';
import { HUMAN } from '@shared/core/match/record';
import { listed } from '@shared/core/words';
import { useCatalog } from '../../../client/catalog';
import { useConfirmation } from '../../../client/confirmation';
import ActionMenu from '../../../ui/ActionMenu.vue';
import NumberField from '../../../ui/NumberField.vue';
import SideBadge from '../../../ui/SideBadge.vue';
import SideDialog from '../armies/SideDialog.vue';
import { useCampaign } from '../campaign-store';
import { pageLink, usePage } from '../pages';
import CountersCard from './CountersCard.vue';
import MapCard from './MapCard.vue';
import RulesDialog from './RulesDialog.vue';
import RelationsCard from './RelationsCard.vue';
import EventsDialog from './EventsDialog.vue';

const catalog = useCatalog();
const store = useCampaign();
const { confirm } = useConfirmation();
const { turnTo } = usePage();
const [ruling, eventing] = [ref(false), ref(false)];
const editing = shallowRef<CampaignSide | null>(null);
const isClub = computed(() => store.campaign.template.shape === 'open');
const periods = computed(() =>
  store.campaign.course.rules.map(({ from, options, tables }) => {
    const rules = rulesOf(catalog, store.campaign.template);
    const set = Object.entries(options).map(
      ([name, value]) =>
        `${fieldsOf(rules?.options ?? {}).find(({ key }) => key === name)?.label ?? name}: ${String(value)}.`,
    );
    const on = TABLE_NAMES.filter((table) => !tables.off.includes(table));
    const aftermath = on.length > 0 ? `Aftermath tables for ${listed(on)}.` : 'No aftermath tables.';
    return { from, text: [`${rules?.name ?? 'Your own game'}.`, ...set, aftermath].join(' ') };
  }),
);

async function end(winner?: string | null): Promise<void> {
  const text = isClub.value
    ? 'The top of the table wins. The books can be opened again.'
    : 'No more battles can be fought in it.';
  if (!(await confirm({ title: `End ${store.campaign.name}?`, text, verb: 'End it' }))) return;
  await store.umpire({ rulings: [{ type: 'end', winner }] });
  await turnTo({});
}
const endings = computed(() => [
  ...store.campaign.sides.map(({ id, name }) => ({ label: `Victory to ${name}`, run: () => end(id) })),
  { label: 'A draw', run: () => end(null) },
]);
</script>

<template>
  <div class="stack">
    <p class="soft">
      You may change anything, and the chronicle says so. Units and heroes are edited on their pages under
      <RouterLink :to="pageLink({ tab: 'Armies' })" class="link">Armies</RouterLink>, and old battles in the
      <RouterLink :to="pageLink({ tab: 'Chronicle' })" class="link">Chronicle</RouterLink>.
    </p>
    <div class="halves align-top">
      <div class="stack">
        <section class="card stack" aria-label="Rules">
          <div class="row">
            <h3 class="grow">Rules</h3>
            <AppButton small :icon="Dices" @click="eventing = true">Events</AppButton>
            <AppButton small :icon="Scale" @click="ruling = true">Change the rules</AppButton>
          </div>
          <p v-for="{ from, text } in periods" :key="from" class="small">
            <strong>From battle {{ from }}.</strong> {{ text }}
          </p>
          <div v-if="isClub" class="points thirds">
            <NumberField
              v-for="(value, result) in store.campaign.course.points"
              :key="result"
              :label="`Points for a ${result}`"
              :value
              :max="100"
              @change="
                store.umpire({
                  rulings: [
                    { type: 'points', points: { ...store.campaign.course.points, [result]: $event } },
                  ],
                })
              "
            />
          </div>
        </section>
        <section class="card stack" aria-label="Sides">
          <div class="row">
            <h3 class="grow">Sides</h3>
            <template v-if="!store.campaign.course.ending">
              <AppButton v-if="isClub" small :icon="Flag" @click="end()">Close the books</AppButton>
              <ActionMenu v-else label="End the campaign" :actions="endings">
                <AppButton small :icon="Flag">End the campaign</AppButton>
              </ActionMenu>
            </template>
            <AppButton v-else-if="isClub" small @click="store.umpire({ rulings: [{ type: 'resume' }] })">
              Open the books again
            </AppButton>
          </div>
          <div v-for="side in store.campaign.sides" :key="side.id" class="row">
            <SideBadge :side />
            <strong>{{ side.name }}</strong>
            <span class="grow soft small">{{
              side.commander === HUMAN ? side.player || 'A person' : `Computer: ${side.commander}`
            }}</span>
            <IconButton :icon="Pencil" :label="`Edit ${side.name}`" @click="editing = side" />
          </div>
        </section>
        <CountersCard v-if="store.campaign.template.shape === 'map'" />
      </div>
      <MapCard v-if="store.campaign.template.shape === 'map'" :map="store.campaign.template" />
      <CountersCard v-else />
      <RelationsCard
        v-if="store.campaign.template.shape === 'map' && store.campaign.template.diplomacy"
        :map="store.campaign.template"
      />
    </div>
    <RulesDialog v-if="ruling" @close="ruling = false" />
    <EventsDialog v-if="eventing" @close="eventing = false" />
    <SideDialog v-if="editing" :side="editing" @close="editing = null" />
  </div>
</template>

<style scoped>
.halves {
  gap: 12px 20px;
}
</style>
