<script setup lang="ts">
import { Crown, Trash2 } from '@lucide/vue';
import { computed, ref, watch } from 'vue';
import { checked } from '@shared/core/schemas';
import type { Entry } from '@shared/kit/armoury';
import { unitWords } from '@shared/kit/tabletop';
import { formFor, withMember } from '@shared/sandbox/form';
import { useCatalog } from '../../client/catalog';
import { messageOf } from '../../client/notices';
import ActionMenu from '../../ui/ActionMenu.vue';
import SchemaFields from '../../ui/SchemaFields.vue';
import SegmentedChoice from '../../ui/SegmentedChoice.vue';

/** Any rule set's unit. The model is given only entries that its schema accepts, with their profiles spelled out. */
const props = defineProps<{ rules: string }>();
const model = defineModel<Entry>({ required: true });

const catalog = useCatalog();
const pages = computed(() => [
  { value: 'unit' as const, label: `The ${unitWords(catalog.ruleSet(props.rules))[0]}` },
  { value: 'hero' as const, label: 'The hero' },
]);

const problem = ref<string | null>(null);
const page = ref<'unit' | 'hero' | null>('unit');
const armoury = computed(() => catalog.armoury(props.rules));
const entry = computed(() => armoury.value.spellOut(model.value));
const fields = computed(() => formFor(armoury.value, entry.value));
const heroField = computed(() => fields.value.find(({ key }) => key === 'hero'));
const heroes = computed(() =>
  armoury.value.heroesFor(entry.value).map((hero) => ({
    label: hero.name,
    run: () => lead({ ...hero, id: `${entry.value.id}-hero` }),
  })),
);

function offer(changed: object): void {
  try {
    const spelled = armoury.value.spellOut(changed as Entry);
    model.value = checked(armoury.value.schema, spelled, 'That was not changed');
    problem.value = null;
  } catch (error) {
    problem.value = messageOf(error);
  }
}

function lead(hero: object | undefined): void {
  offer(withMember(entry.value, 'hero', hero));
  page.value = hero ? 'hero' : 'unit';
}

watch(
  () => model.value.id,
  () => ([problem.value, page.value] = [null, 'unit']),
);
</script>

<template>
  <div class="stack">
    <div v-if="entry.hero" class="row">
      <SegmentedChoice v-model="page" label="Show" :choices="pages" />
      <span v-if="page !== 'hero'" class="row grow leader small">
        <Crown :size="15" /><span class="clip">{{ entry.hero.name }}</span>
      </span>
      <AppButton v-else quiet small class="last" :icon="Trash2" @click="lead(undefined)">
        Remove the hero
      </AppButton>
    </div>
    <ActionMenu v-else-if="heroes.length > 1" label="Add a hero" :actions="heroes" align="start">
      <AppButton small class="add" :icon="Crown">Add a hero</AppButton>
    </ActionMenu>
    <AppButton v-else-if="heroes[0]" small class="add" :icon="Crown" @click="heroes[0].run()">
      Add a hero
    </AppButton>

    <p v-if="problem" class="problem small" role="alert">{{ problem }}</p>
    <SchemaFields
      v-if="page === 'hero' && entry.hero && heroField?.kind === 'group'"
      :fields="heroField.fields"
      :holder="entry.hero"
      @change="lead"
    />
    <SchemaFields
      v-else
      :fields="fields.filter((field) => field !== heroField)"
      :holder="entry"
      @change="offer"
    />
  </div>
</template>

<style scoped>
.problem {
  position: sticky;
  z-index: 1;
  top: 0;
}
.leader {
  gap: 5px;
  color: var(--gold);
  font-weight: 600;
}
.last {
  margin-left: auto;
}
.add {
  justify-self: start;
}
</style>
