<script setup lang="ts">
import { Gem } from '@lucide/vue';
import { computed, ref } from 'vue';
import { heroesAmong } from '@shared/campaign/plan/plan';
import type { HeroBackground } from '@shared/campaign/template/common';
import { TEMPERAMENTS } from '@shared/core/temperament';
import type { Entry } from '@shared/kit/armoury';
import { EMBLEMS } from '@shared/scene/emblems';
import { useCatalog } from '../../../client/catalog';
import ChoiceField from '../../../ui/ChoiceField.vue';
import { wordChoices } from '../../../ui/choices';
import TextField from '../../../ui/TextField.vue';
import { capitalisedChoices } from './choices';
import HeroMarksDialog from './HeroMarksDialog.vue';
import { usePlanEditor } from './plan-editor';

/** What a campaign knows of an army's heroes beyond their profiles. */
const { units } = defineProps<{ units: readonly Entry[] }>();

const catalog = useCatalog();
const { plan, amend } = usePlanEditor();
const heroes = computed(() =>
  heroesAmong(catalog, plan.value, units).map(({ id, name }) => ({
    id,
    name,
    lore: plan.value.lore.find(({ hero }) => hero === id),
  })),
);

const marked = ref<string | null>(null);

function marksInWords(lore: HeroBackground | undefined): string {
  const names = [...(lore?.marks ?? []), ...(lore?.bane ? [lore.bane] : [])].map(({ name }) => name);
  return names.join(', ') || 'None';
}

function set(hero: string, fields: Partial<HeroBackground>): void {
  amend(({ lore }) => {
    const known = lore.find((it) => it.hero === hero);
    if (known) Object.assign(known, fields);
    else lore.push({ hero, epithet: '', marks: [], ...fields });
  });
}
</script>

<template>
  <details v-if="heroes.length > 0">
    <summary class="link">Heroes and heirs</summary>
    <div v-for="{ id, name, lore } in heroes" :key="id" class="fields" role="group" :aria-label="name">
      <TextField
        :label="`Epithet of ${name}`"
        :value="lore?.epithet"
        @change="set(id, { epithet: $event })"
      />
      <ChoiceField
        label="Temperament"
        blank="By lot"
        :value="lore?.temperament"
        :choices="wordChoices(TEMPERAMENTS)"
        @change="set(id, { temperament: $event })"
        @clear="set(id, { temperament: undefined })"
      />
      <ChoiceField
        label="Heir"
        blank="Nobody"
        :value="lore?.heir"
        :choices="capitalisedChoices(heroes.filter((other) => other.id !== id))"
        @change="set(id, { heir: $event })"
        @clear="set(id, { heir: undefined })"
      />
      <ChoiceField
        label="Emblem"
        blank="By lot"
        :value="lore?.emblem"
        :choices="wordChoices<string>(EMBLEMS)"
        @change="set(id, { emblem: $event })"
        @clear="set(id, { emblem: undefined })"
      />
      <div class="row whole">
        <AppButton small :icon="Gem" @click="marked = id">Relics, marks and bane</AppButton>
        <span class="soft small clip">{{ marksInWords(lore) }}</span>
      </div>
      <HeroMarksDialog v-if="marked === id" :name :lore @change="set(id, $event)" @close="marked = null" />
    </div>
  </details>
</template>

<style scoped>
.fields {
  margin-top: 10px;
}
</style>
