<script setup lang="ts">
import { Crown, X } from '@lucide/vue';
import { computed, ref, watch } from 'vue';
import { checked } from '@shared/core/schemas';
import type { Entry } from '@shared/field/armoury';
import { armouryOf } from '@shared/sandbox/armouries';
import { fieldsOf, withMember } from '@shared/sandbox/form';
import { messageOf } from '../../app/notices';
import ActionMenu from '../../ui/ActionMenu.vue';
import SchemaFields from './SchemaFields.vue';

/** Any rule set's unit. The model is given only entries that its schema accepts, with their profiles spelled out. */
const props = defineProps<{ rules: string }>();
const model = defineModel<Entry>({ required: true });

const problem = ref<string | null>(null);
const armoury = computed(() => armouryOf(props.rules));
const entry = computed(() => armoury.value.spellOut(model.value));
const fields = computed(() => fieldsOf(armoury.value.schema));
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
}

watch(
  () => model.value.id,
  () => (problem.value = null),
);
</script>

<template>
  <div class="stack">
    <p v-if="problem" class="problem small" role="alert">{{ problem }}</p>
    <SchemaFields :fields="fields.filter((field) => field !== heroField)" :holder="entry" @change="offer" />
    <section v-if="entry.hero && heroField?.kind === 'group'" class="hero" aria-label="Hero">
      <div class="row">
        <Crown :size="16" />
        <span class="eyebrow grow">Hero</span>
        <button
          type="button"
          class="button quiet small"
          aria-label="Remove the hero"
          @click="lead(undefined)"
        >
          <X :size="16" />
        </button>
      </div>
      <SchemaFields :fields="heroField.fields" :holder="entry.hero" @change="lead" />
    </section>
    <ActionMenu v-else-if="heroes.length > 1" label="Add a hero" :actions="heroes">
      <button type="button" class="button add"><Crown :size="16" />Add a hero</button>
    </ActionMenu>
    <button v-else-if="heroes[0]" type="button" class="button add" @click="heroes[0].run()">
      <Crown :size="16" />Add a hero
    </button>
  </div>
</template>

<style scoped>
.problem {
  position: sticky;
  z-index: 1;
  top: 0;
}
.hero {
  margin-inline: -6px;
  padding: 2px 6px 8px;
  border-radius: var(--radius);
  background: color-mix(in srgb, var(--gold-wash) 55%, transparent);
}
.hero > .row > svg {
  color: var(--gold);
}
.add {
  justify-self: start;
}
</style>
