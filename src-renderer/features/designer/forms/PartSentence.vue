<script setup lang="ts">
import { Plus } from '@lucide/vue';
import { computed } from 'vue';
import { listed, sentenceCase } from '@shared/core/words';
import { isWithin } from '@shared/designer/document/values';
import { withClause } from '@shared/designer/forms/changing';
import { partsIn, type Group, type Part, type Phrase } from '@shared/designer/forms/outline';
import ActionMenu from '../../../ui/ActionMenu.vue';
import { useDesigner } from '../designer';
import { usePartActions } from './part-actions';
import PhraseBlank from './PhraseBlank.vue';

/** A part as a sentence with blanks in it, and what is wrong with it. A `lower` one goes on from the part's name, and its menu adds to the `lists` too. */
const props = defineProps<{ part: Part; phrases?: Phrase[]; lower?: boolean; lists?: Group[] }>();
const { apply, reading } = useDesigner();
const { additionsTo, removalsFrom } = usePartActions();

const shown = computed(() => props.phrases ?? props.part.phrases);
/** The author's own sentence may have ended it already. */
const stop = computed(() => {
  const last = shown.value.at(-1);
  return last && !/[.!?]$/.test(last.words + last.after) ? '.' : '';
});
const offers = computed(() => [
  ...props.part.offers.map((clause) => ({
    label: clause.offer ?? '',
    run: () => apply((text) => withClause(text, props.part, clause, clause.starts ?? null)),
  })),
  ...(props.lists ?? []).flatMap(additionsTo),
  // A sentence about the whole game has no other menu.
  ...(props.part.path.length === 0 ? removalsFrom(props.part) : []),
]);
const faults = computed(() => {
  const { path, phrases, groups } = props.part;
  const [own, inner] = [path.length > 0 ? [path] : phrases.map((it) => it.path), partsIn(groups)];
  return reading.value.faults.filter(
    (fault) =>
      own.some((it) => isWithin(fault.path, it)) && !inner.some((it) => isWithin(fault.path, it.path)),
  );
});

function lead({ joint, before }: Phrase, at: number): string {
  return at > 0 ? joint + before : props.lower ? before : sentenceCase(before);
}
</script>

<template>
  <div class="stack gap-4">
    <p class="sentence">
      <slot />
      <template v-for="(phrase, at) in shown" :key="phrase.clause.key.join()"
        >{{ lead(phrase, at) }}<PhraseBlank :part :phrase />{{ phrase.after }}</template
      >{{ stop }}
      <ActionMenu v-if="offers.length > 0" :label="`Add to ${part.title}`" :actions="offers" align="start">
        <button type="button" class="more" :aria-label="`Add to ${part.title}`" title="Add to this sentence">
          <Plus :size="14" />
        </button>
      </ActionMenu>
    </p>
    <p v-for="{ message, suggestion } in faults" :key="message" class="problem small">
      {{ message }} {{ suggestion }}
    </p>
    <p v-if="part.strangers.length > 0 && faults.length === 0" class="soft small">
      The text also gives it {{ listed(part.strangers.map((key) => `“${key}”`)) }}, which is changed there.
    </p>
  </div>
</template>

<style scoped>
.sentence {
  font: 16px/32px var(--font-prose);
}
.more {
  width: 24px;
  height: 24px;
  border: 1px dashed var(--line-strong);
  border-radius: 50%;
  color: var(--ink-soft);
  line-height: 0;
  text-align: center;
  vertical-align: -1px;
}
.more:is(:hover, [data-state='open']) {
  background: var(--gold-wash);
}
.problem {
  padding-block: 3px;
}
</style>
