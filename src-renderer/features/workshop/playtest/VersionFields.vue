<script setup lang="ts">
import { X } from '@lucide/vue';
import { computed, ref } from 'vue';
import type { Cell } from '@shared/core/options';
import type { Scenario } from '@shared/core/scenario';
import { counted, sentenceCase } from '@shared/core/words';
import type { RuleSet } from '@shared/kit/rule-sets/rule-set';
import { DEFAULT_LEVEL, LEVEL_HINTS, LEVELS } from '@shared/players/levels';
import type { Setup } from '@shared/sandbox/draft';
import { changedOptions } from '@shared/workshop/house';
import { startOf, versionOf, type Version } from '@shared/workshop/playtest/design';
import { setupDials } from '@shared/workshop/playtest/dials';
import { playerInWords } from '@shared/workshop/playtest/reading';
import { useCatalog } from '../../../client/catalog';
import ChoiceField from '../../../ui/ChoiceField.vue';
import OptionField from '../../../ui/OptionField.vue';
import OptionsForm from '../../../ui/OptionsForm.vue';

const { rules, version, scenarios } = defineProps<{
  rules: RuleSet;
  version: Version;
  scenarios: readonly Scenario[];
}>();
const emit = defineEmits<{ change: [version: Version] }>();

const catalog = useCatalog();
const sides = computed(() => rules.sides(startOf(rules, version)));
const names = computed(() => [...new Set([...scenarios.map(({ name }) => name), version.name])]);
const players = [
  ...LEVELS.map((level) => ({ value: level, label: sentenceCase(level), hint: LEVEL_HINTS[level] })),
  ...Object.entries(rules.habits ?? {}).map(([value, { name }]) => ({ value, label: name })),
];
const dials = computed(() => Map.groupBy(setupDials(rules, version), ({ group }) => group));
const picked = ref('');
const group = computed(() => (dials.value.has(picked.value) ? picked.value : [...dials.value.keys()][0]));
const terrain = computed(() => (rules.armoury ? (version.setup as Setup).table.terrain : []));

/** His own rules go with him to another scenario; the old scenario's do not. */
function pick(name: string): void {
  const [before, after] = [version.name, name].map((it) =>
    scenarios.findLast((scenario) => scenario.name === it),
  );
  const own = Object.entries(version.options).filter(
    ([option, value]) => before?.options?.[option] !== value,
  );
  if (after)
    emit(
      'change',
      versionOf(catalog, { ...after, options: { ...after.options, ...Object.fromEntries(own) } }),
    );
}

function clear(index: number): void {
  const setup = version.setup as Setup;
  emit('change', {
    ...version,
    setup: { ...setup, table: { ...setup.table, terrain: terrain.value.toSpliced(index, 1) } },
  });
}
</script>

<template>
  <div class="stack gap-6">
    <ChoiceField
      label="Scenario"
      :value="version.name"
      :choices="names.map((name) => ({ value: name, label: name }))"
      @change="pick"
    />
    <OptionsForm
      :model-value="version.options"
      :rules
      plain
      @update:model-value="emit('change', { ...version, options: changedOptions(rules, $event) })"
    />
    <details v-if="group">
      <summary class="link">{{ rules.armoury ? 'Sizes and stats' : 'Stats' }}</summary>
      <ChoiceField
        label="Of"
        :value="group"
        :choices="[...dials.keys()].map((it) => ({ value: it, label: it }))"
        @change="picked = $event"
      />
      <OptionField
        v-for="dial in dials.get(group)"
        :key="dial.id"
        :option="dial.option"
        :value="dial.value"
        terse
        @change="emit('change', dial.turned($event as Cell))"
      />
    </details>
    <details v-if="terrain.length > 0">
      <summary>
        <span class="link">Ground</span> <small class="soft">{{ counted(terrain.length, 'feature') }}</small>
      </summary>
      <div class="row wrap features">
        <button
          v-for="({ name, kind }, index) in terrain"
          :key="index"
          type="button"
          class="chip"
          :aria-label="`Remove ${name ?? kind}`"
          @click="clear(index)"
        >
          {{ name ?? sentenceCase(kind) }}<X :size="12" />
        </button>
      </div>
      <small class="soft">For other ground, draw a scenario of your own and choose it above.</small>
    </details>
    <details>
      <summary>
        <span class="link">Players</span>
        <small class="soft">{{
          sentenceCase(
            [...new Set(sides.map(({ id }) => playerInWords(rules, version.players[id])))].join(', '),
          )
        }}</small>
      </summary>
      <div class="players">
        <ChoiceField
          v-for="{ id, name } in sides"
          :key="id"
          :label="name"
          :value="version.players[id] ?? DEFAULT_LEVEL"
          :choices="players"
          @change="emit('change', { ...version, players: { ...version.players, [id]: $event } })"
        />
      </div>
    </details>
  </div>
</template>

<style scoped>
summary::marker {
  color: var(--accent-ink);
}
summary small {
  margin-left: 8px;
}
details > .choice-field,
.features {
  gap: 4px;
  margin: 4px 0 6px;
}
.players {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 6px;
  margin-top: 4px;
}
</style>
