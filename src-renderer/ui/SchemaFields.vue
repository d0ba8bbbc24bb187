<script setup lang="ts">
import type { KeyedField } from '@shared/core/fields';
import { withMember } from '@shared/sandbox/form';
import ChoiceField from './ChoiceField.vue';
import HoverTip from './HoverTip.vue';
import NumberField from './NumberField.vue';
import TextField from './TextField.vue';

const props = defineProps<{
  fields: readonly KeyedField[];
  holder: object;
  /** There is room to say what each switch does. */
  roomy?: boolean;
}>();
const emit = defineEmits<{ change: [holder: object, key: string] }>();

function valueOf<Value>({ key, default: usual }: KeyedField): Value | undefined {
  return ((props.holder as Record<string, unknown>)[key] ?? usual) as Value | undefined;
}

function set({ key }: KeyedField, value: unknown): void {
  emit('change', withMember(props.holder, key, value), key);
}

function clear(field: KeyedField): void {
  set(field, field.empty === 'null' ? null : undefined);
}

function membersOf(field: KeyedField): unknown[] {
  return valueOf<unknown[]>(field) ?? [];
}

function toggle(field: KeyedField, member: unknown): void {
  const members = membersOf(field);
  set(field, members.includes(member) ? members.filter((it) => it !== member) : [...members, member]);
}
</script>

<template>
  <div class="fields" :class="{ roomy }">
    <template v-for="field in fields" :key="field.key">
      <template v-if="field.kind === 'group'">
        <fieldset v-if="valueOf(field)" class="whole part">
          <legend class="eyebrow">{{ field.label }}</legend>
          <SchemaFields :fields="field.fields" :holder="valueOf(field) ?? {}" @change="set(field, $event)" />
        </fieldset>
      </template>
      <div v-else-if="field.kind === 'set'" class="whole" role="group" :aria-label="field.label">
        <span class="caption">{{ field.label }}</span>
        <div class="members">
          <HoverTip v-for="choice in field.choices" :key="choice.value" :text="choice.hint" side="top">
            <button
              type="button"
              class="member"
              :aria-pressed="membersOf(field).includes(choice.value)"
              @click="toggle(field, choice.value)"
            >
              {{ choice.label }}
            </button>
          </HoverTip>
        </div>
      </div>
      <HoverTip v-else :text="field.description" side="top">
        <NumberField
          v-if="field.kind === 'number'"
          :label="field.label"
          :value="valueOf<number>(field)"
          :min="field.min"
          :max="field.max"
          :step="field.whole ? 1 : 0.5"
          :suffix="field.suffix"
          :blank="field.empty && (field.blank ?? 'Usual')"
          @change="set(field, $event)"
          @clear="clear(field)"
        />
        <ChoiceField
          v-else-if="field.kind === 'choice'"
          :label="field.label"
          :value="valueOf<string>(field)"
          :choices="field.choices"
          :blank="field.empty && (field.blank ?? 'Usual')"
          @change="set(field, $event)"
          @clear="clear(field)"
        />
        <TextField
          v-else-if="field.kind === 'text'"
          :label="field.label"
          :value="valueOf<string>(field)"
          @change="$event === '' && field.empty ? clear(field) : set(field, $event)"
        />
        <label v-else class="row" :class="{ whole: !roomy }">
          <input type="checkbox" :checked="valueOf(field) === true" @change="set(field, !valueOf(field))" />
          <span
            >{{ field.label }}<small v-if="roomy" class="soft hint">{{ field.description }}</small></span
          >
        </label>
      </HoverTip>
    </template>
  </div>
</template>

<style scoped>
.roomy {
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 12px;
}
.roomy > .choice-field {
  grid-column: auto;
}
.hint {
  display: block;
}
.part {
  min-width: 0;
  margin-top: 4px;
  padding: 6px 0 0;
  border: 0;
  border-top: 1px solid var(--line);
}
legend {
  padding: 0 8px 0 0;
}
.members {
  display: flex;
  flex-wrap: wrap;
  gap: 5px;
  margin-top: 2px;
}
.member {
  padding: 2px 10px;
  border: 1px solid var(--line);
  border-radius: 13px;
  color: var(--ink-soft);
  font-size: 12.5px;
  font-weight: 550;
}
.member:hover {
  border-color: var(--line-strong);
}
.member[aria-pressed='true'] {
  border-color: transparent;
  background: var(--accent);
  color: var(--on-accent);
}
</style>
