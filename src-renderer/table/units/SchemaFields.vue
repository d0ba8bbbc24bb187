<script setup lang="ts">
import { withMember, type Field } from '@shared/sandbox/form';
import ChoiceField from '../../ui/ChoiceField.vue';
import HoverTip from '../../ui/HoverTip.vue';
import NumberField from '../../ui/NumberField.vue';
import TextField from '../../ui/TextField.vue';

const props = defineProps<{ fields: readonly Field[]; holder: object }>();
const emit = defineEmits<{ change: [holder: object] }>();

function valueOf<Value>({ key }: Field): Value | undefined {
  return (props.holder as Record<string, Value | undefined>)[key];
}

function set({ key }: Field, value: unknown): void {
  emit('change', withMember(props.holder, key, value));
}

function clear(field: Field): void {
  set(field, field.empty === 'null' ? null : undefined);
}

function membersOf(field: Field): unknown[] {
  return valueOf<unknown[]>(field) ?? [];
}

function toggle(field: Field, member: unknown): void {
  const members = membersOf(field);
  set(field, members.includes(member) ? members.filter((it) => it !== member) : [...members, member]);
}
</script>

<template>
  <div class="fields">
    <template v-for="field in fields" :key="field.key">
      <template v-if="field.kind === 'group'">
        <fieldset v-if="valueOf(field)" class="whole part">
          <legend class="eyebrow">{{ field.title }}</legend>
          <SchemaFields :fields="field.fields" :holder="valueOf(field) ?? {}" @change="set(field, $event)" />
        </fieldset>
      </template>
      <div v-else-if="field.kind === 'set'" class="whole" role="group" :aria-label="field.title">
        <span class="caption">{{ field.title }}</span>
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
          :label="field.title"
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
          :label="field.title"
          :value="valueOf<string>(field)"
          :choices="field.choices"
          :blank="field.empty && (field.blank ?? 'Usual')"
          @change="set(field, $event)"
          @clear="clear(field)"
        />
        <TextField
          v-else-if="field.kind === 'text'"
          :label="field.title"
          :value="valueOf<string>(field)"
          @change="$event === '' && field.empty ? clear(field) : set(field, $event)"
        />
        <label v-else class="row whole">
          <input type="checkbox" :checked="valueOf(field) === true" @change="set(field, !valueOf(field))" />
          {{ field.title }}
        </label>
      </HoverTip>
    </template>
  </div>
</template>

<style scoped>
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
