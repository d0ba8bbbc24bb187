<script setup lang="ts">
import { computed, ref } from 'vue';
import { resolveOptions, type OptionValues } from '@shared/core/options';
import { isSameJson } from '@shared/core/same-json';
import { listed, sentenceCase } from '@shared/core/words';
import type { RuleSet } from '@shared/kit/rule-sets/rule-set';
import { changesIn } from '@shared/workshop/changes';
import type { House } from '@shared/workshop/house';
import { useNotices } from '../client/notices';
import { useHouseRules } from './house-rules';
import OptionList from './OptionList.vue';
import RenameDialog from './RenameDialog.vue';
import SegmentedChoice from './SegmentedChoice.vue';

/** `main` are the options always in view. The model holds only what has been set, house rules included. */
const { rules, main = [] } = defineProps<{
  rules: Pick<RuleSet, 'id' | 'options' | 'presets'>;
  main?: readonly string[];
  /** Leaves out the presets, where room is short. */
  plain?: boolean;
}>();
const values = defineModel<OptionValues>({ required: true });
const emit = defineEmits<{ house: [house: House | undefined] }>();

const { houses, save } = useHouseRules(() => rules.id);
const [open, naming] = [ref(false), ref(false)];
const rest = computed(() => Object.keys(rules.options).filter((name) => !main.includes(name)));
const changes = computed(() => changesIn(rules, values.value).filter(({ option }) => !main.includes(option)));

function holds(options: OptionValues): boolean {
  return Object.entries(options).every(([name, value]) =>
    isSameJson(values.value[name] ?? resolveOptions(rules.options)[name], value),
  );
}

const preset = computed({
  get: () => rules.presets?.find(({ options }) => holds(options))?.id ?? null,
  set: (id) =>
    (values.value = { ...values.value, ...rules.presets?.find((known) => known.id === id)?.options }),
});

/** A row that was made here, such as a track, is saved under its name, so that later games can pick it. */
function keep(name: string, options: OptionValues): void {
  save(name, { rules: rules.id, options }).catch(useNotices().report);
}

const picked = ref<number | null>(null);
/** The set that he picked for as long as it holds, or else the fullest that does. */
const house = computed({
  get(): number | '' {
    const size = ({ options }: House): number => Object.keys(options).length;
    const held = houses.value
      .filter(({ content }) => holds(content.options))
      .sort((a, b) => size(b.content) - size(a.content));
    return (
      (held.find(({ item }) => item.id === picked.value) ?? held.find(({ content }) => size(content) > 0))
        ?.item.id ?? ''
    );
  },
  set(id) {
    const [before, after] = [house.value, id].map(
      (it) => houses.value.find(({ item }) => item.id === it)?.content,
    );
    const kept = Object.entries(values.value).filter(([name]) => !(name in (before?.options ?? {})));
    picked.value = id === '' ? null : id;
    values.value = { ...Object.fromEntries(kept), ...after?.options };
    emit('house', after);
  },
});
</script>

<template>
  <div class="stack gap-8">
    <label v-if="houses.length > 0" class="row">
      <strong>House rules</strong>
      <select v-model="house" class="grow" aria-label="House rules">
        <option value="">None</option>
        <option v-for="{ item } in houses" :key="item.id" :value="item.id">{{ item.name }}</option>
      </select>
    </label>
    <div v-if="rules.presets && !plain" class="field">
      <SegmentedChoice
        v-model="preset"
        label="Preset"
        :choices="rules.presets.map(({ id, name }) => ({ value: id, label: name }))"
      />
      <small class="soft">{{
        rules.presets.find(({ id }) => id === preset)?.description ?? 'Your own mix of rules.'
      }}</small>
    </div>
    <div v-if="main.length > 0">
      <OptionList
        v-model="values"
        :table="rules.options"
        :names="main"
        :saved="houses.map(({ content }) => content.options)"
        @made="keep"
      />
    </div>
    <details @toggle="open = ($event.target as HTMLDetailsElement).open">
      <summary>
        <span class="link">{{ main.length > 0 ? 'More rule options' : 'Rule options' }}</span>
        <small v-if="changes.length > 0" class="soft changes">{{
          sentenceCase(listed(changes.map(({ brief }) => brief)))
        }}</small>
      </summary>
      <template v-if="open">
        <OptionList v-model="values" :table="rules.options" :names="rest" />
        <AppButton v-if="changes.length > 0" small @click="naming = true">Save as house rules…</AppButton>
      </template>
    </details>
    <RenameDialog
      v-if="naming"
      title="Save as house rules"
      name="Our house rules"
      :rename="(name) => save(name, { rules: rules.id, options: values })"
      @close="naming = false"
    />
  </div>
</template>

<style scoped>
strong {
  font-size: 13px;
  font-weight: 600;
}
summary {
  cursor: pointer;
}
details[open] > summary {
  margin-bottom: 6px;
}
summary::marker {
  color: var(--accent-ink);
}
.changes {
  margin-left: 8px;
  overflow-wrap: anywhere;
}
</style>
