<script setup lang="ts">
import { Pencil } from '@lucide/vue';
import { computed, ref } from 'vue';
import { edited } from '@shared/designer/document/edits';
import { textsAt, type Plain } from '@shared/designer/document/values';
import type { Field } from '@shared/designer/forms/form';
import { namesOf, tagsOf } from '@shared/designer/forms/names';
import { checkedName, renaming } from '@shared/designer/forms/naming';
import type { Phrase } from '@shared/designer/forms/outline';
import { useAttempt } from '../../../ui/attempt';
import RenameDialog from '../../../ui/RenameDialog.vue';
import { useDesigner } from '../designer';
import PopoverBlank from './PopoverBlank.vue';

/** Some of the things that the author has named, which are ticked in a list. */
const props = defineProps<{
  phrase: Phrase;
  field: Extract<Field, { kind: 'names' }>;
  faulty: boolean;
  take: (value: Plain) => boolean;
}>();
const { root, apply } = useDesigner();
const { attempt, problem } = useAttempt();
const [open, coined, renamed] = [ref(false), ref(''), ref<string | null>(null)];
const place = computed(() => ({ root: root.value, path: props.phrase.path }));
const chosen = computed(() => textsAt(props.phrase.value, []));
const ownsTags = computed(() => props.field.of === 'tag' && props.field.coins);
const names = computed(() => {
  const known =
    ownsTags.value && props.phrase.path[0] === 'terrain'
      ? tagsOf(root.value, 'terrain')
      : (props.field.among ?? namesOf(props.field.of, place.value));
  return [...new Set([...known, ...chosen.value])];
});

function toggle(name: string): void {
  const others = chosen.value.filter((it) => it !== name);
  const next = others.length < chosen.value.length ? others : [...others, name];
  props.take(next.length === 1 && typeof props.phrase.value === 'string' ? (next[0] ?? null) : next);
}

function coin(): void {
  const typed = coined.value.trim();
  if (typed && !chosen.value.includes(typed))
    toggle(names.value.includes(typed) ? typed : checkedName(props.field.of, place.value, typed));
  coined.value = '';
}

function rename(name: string, to: string): void {
  apply((text) => edited(text, renaming({ ...place.value, kind: 'tag', name }, to)));
}
</script>

<template>
  <PopoverBlank v-model:open="open" :phrase :faulty words>
    <div class="names stack gap-4" role="group" :aria-label="phrase.clause.label">
      <div v-for="name in names" :key="name" class="row">
        <label class="row grow"
          ><input type="checkbox" :checked="chosen.includes(name)" @change="toggle(name)" />{{ name }}</label
        >
        <IconButton
          v-if="ownsTags"
          :icon="Pencil"
          :label="`Rename ${name}`"
          @click="[open, renamed] = [false, name]"
        />
      </div>
      <p v-if="names.length === 0 && !field.coins" class="soft">The game has no {{ field.of }} yet.</p>
      <form v-if="field.coins" class="row gap-4" @submit.prevent="attempt(coin)">
        <input
          v-model="coined"
          class="compact grow"
          :aria-label="`A new ${field.of}`"
          :placeholder="`A new ${field.of}`"
        />
        <AppButton type="submit" small>Add</AppButton>
      </form>
      <p v-if="problem" class="problem small" role="alert">{{ problem }}</p>
    </div>
  </PopoverBlank>
  <RenameDialog
    v-if="renamed !== null"
    :name="renamed"
    :rename="rename.bind(null, renamed)"
    @close="renamed = null"
  />
</template>

<style scoped>
.names {
  width: 250px;
  overflow-wrap: anywhere;
}
</style>
