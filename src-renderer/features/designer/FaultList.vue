<script setup lang="ts">
import { computed } from 'vue';
import type { Fault } from '@shared/engine/file/faults';
import { useDesigner } from './designer';
import { isTextOnly } from './view';

const MOST_SHOWN = 50;

const { reading, view, show } = useDesigner();
/** That a copy's rulebook now follows its rules calls for no mending, so it is said only where that rulebook is at hand. */
const isAtHand = ({ path }: Fault): boolean =>
  path.at(-1) !== 'writtenFor' ||
  view.tab === 'Text' ||
  (view.tab === 'Forms' && view.page === 'presentation');
const findings = computed(() =>
  [...reading.value.faults, ...reading.value.warnings.filter(isAtHand)].slice(0, MOST_SHOWN),
);

/** A fault that belongs to no part is in the writing itself, and only the text can mend it. */
function seek({ path, line, message }: Fault): void {
  if (view.tab === 'Text' || path.length === 0 || isTextOnly(path) || message.endsWith('means nothing here.'))
    Object.assign(view, { tab: 'Text', line });
  else show(path);
}
</script>

<template>
  <ul v-if="findings.length > 0" class="faults scrolls line-above" aria-label="Faults and warnings">
    <li v-for="(fault, index) in findings" :key="index">
      <button type="button" class="row hoverable" @click="seek(fault)">
        <span class="chip" :class="reading.game ? 'gold' : 'bad'">{{
          reading.game ? 'Warning' : 'Fault'
        }}</span>
        <span class="grow small"
          >{{ fault.message }} <span class="soft">{{ fault.suggestion }}</span></span
        >
        <span class="soft small figure">line {{ fault.line }}</span>
      </button>
    </li>
  </ul>
</template>

<style scoped>
.faults {
  max-height: 104px;
  padding: 5px 10px;
  background: var(--surface);
}
button {
  align-items: baseline;
  width: 100%;
  padding: 3px 6px;
  overflow-wrap: anywhere;
}
</style>
