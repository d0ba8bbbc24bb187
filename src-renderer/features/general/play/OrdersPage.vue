<script setup lang="ts">
import { useResizeObserver } from '@vueuse/core';
import { computed, onUpdated, useTemplateRef } from 'vue';
import { asksOn, type Line } from '@shared/general/shown/pages';
import { isPlain, useHotkeys } from '../../../ui/hotkeys';
import { useGeneral } from './battle-store';

const { lines } = defineProps<{ lines: readonly Line[] }>();
const store = useGeneral();

/** The keys answer the first question on the page that is still open. */
const first = computed(() => lines.map((line) => asksOn(store.view, line)).find((asked) => asked));

function answer(question: number, yes: boolean): Promise<void> {
  return store.act({ type: 'answer', question, yes });
}

const list = useTemplateRef('list');

/** Pages are filled by counting letters, so one may run a little over. It is then set a little smaller. */
function fit(): void {
  for (let percent = 100; list.value && percent >= 80; percent -= 4) {
    list.value.style.fontSize = `${percent}%`;
    if (list.value.scrollHeight <= list.value.clientHeight) return;
  }
}
useResizeObserver(() => list.value?.parentElement, fit);
onUpdated(fit);

useHotkeys((event) => {
  const key = event.key.toLowerCase();
  if (!first.value || !isPlain(event) || event.repeat || (key !== 'y' && key !== 'n')) return false;
  void answer(first.value.question, key === 'y');
  return true;
});
</script>

<template>
  <ol ref="list" class="lines scrolls" aria-label="His orders" aria-live="polite" tabindex="0">
    <li v-for="(line, at) in lines" :key="at" :class="line.kind">
      <template v-if="'lead' in line">
        <strong>{{ line.lead }}:</strong> {{ line.words }}.
        <div
          v-for="asked in [asksOn(store.view, line)].filter((it) => it !== null)"
          :key="asked.question"
          class="row question"
        >
          <span class="grow">{{ asked.words }}</span>
          <AppButton
            v-for="(label, key) in { Y: 'Yes', N: 'No' }"
            :key
            @click="answer(asked.question, key === 'Y')"
          >
            {{ label }}<kbd v-if="first?.question === asked.question">{{ key }}</kbd>
          </AppButton>
        </div>
      </template>
      <template v-else><strong v-if="line.kind === 'surprise'">Surprise! </strong>{{ line.words }}</template>
    </li>
  </ol>
</template>

<style scoped>
.lines {
  flex: 1;
  padding: 0.2em 0.8em;
  outline-offset: -2px;
}
li {
  padding-block: 0.28em;
  overflow-wrap: anywhere;
}
li + li {
  border-top: 1px solid var(--line);
}
strong {
  color: var(--accent-ink);
}
.news,
.surprise {
  font-family: var(--font-prose);
  font-weight: 600;
}
.surprise,
.surprise strong {
  color: var(--gold);
}
.plain {
  color: var(--ink-soft);
  font-size: 0.8em;
}
.question {
  margin-top: 0.2em;
  padding: 0.2em 0.3em 0.2em 0.5em;
  border-radius: var(--radius);
  background: var(--gold-wash);
  font-size: 0.85em;
}
.question .button {
  min-height: 2em;
  padding-inline: 0.6em;
}
</style>
