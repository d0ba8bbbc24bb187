<script setup lang="ts">
import { computed } from 'vue';
import type { HeroBackground } from '@shared/campaign/template/common';
import { TEMPERAMENTS } from '@shared/core/temperament';
import type { Entry } from '@shared/kit/armoury';
import { heroesIn } from '@shared/sandbox/roster';
import { useCatalog } from '../../../client/catalog';
import ChoiceField from '../../../ui/ChoiceField.vue';
import { wordChoices } from '../../../ui/choices';
import TextField from '../../../ui/TextField.vue';
import { capitalisedChoices } from './choices';
import { usePlanEditor } from './plan-editor';

/** What a campaign knows of an army's heroes beyond their profiles. */
const { units } = defineProps<{ units: readonly Entry[] }>();

const catalog = useCatalog();
const { plan, amend } = usePlanEditor();
const heroes = computed(() =>
  heroesIn(catalog.armoury(plan.value.rules), units).map(({ id, name }) => ({
    id,
    name,
    lore: plan.value.lore.find(({ hero }) => hero === id),
  })),
);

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
    </div>
  </details>
</template>

<style scoped>
.fields {
  margin-top: 10px;
}
</style>
