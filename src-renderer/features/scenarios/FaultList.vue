<script setup lang="ts" generic="Fault extends { message: string; advice?: boolean }">
import { CircleAlert, CircleCheck, TriangleAlert } from '@lucide/vue';
import { computed } from 'vue';
import { counted } from '@shared/core/words';

/** Advice does not stop play. `located` says whether a fault can be sought; without it, all can. */
const { faults } = defineProps<{ faults: readonly Fault[]; located?: (fault: Fault) => boolean }>();
defineEmits<{ seek: [fault: Fault] }>();
const stopping = computed(() => faults.filter(({ advice }) => !advice).length);
</script>

<template>
  <section class="faults" :class="{ ready: stopping === 0 }" aria-label="Problems">
    <p class="row verdict" role="status">
      <CircleCheck v-if="stopping === 0" :size="16" />
      {{ stopping === 0 ? 'Ready to play' : `${counted(stopping, 'thing')} to mend before it can be played` }}
    </p>
    <ul v-if="faults.length > 0">
      <li v-for="(fault, index) in faults" :key="index">
        <button
          type="button"
          class="small"
          :class="{ advice: fault.advice }"
          :disabled="located?.(fault) === false"
          @click="$emit('seek', fault)"
        >
          <component :is="fault.advice ? TriangleAlert : CircleAlert" :size="15" />
          <span class="grow">{{ fault.message }}</span>
        </button>
      </li>
    </ul>
  </section>
</template>

<style scoped>
.faults {
  padding: 7px 8px;
  border-top: 1px solid var(--line);
  background: var(--bad-wash);
  color: var(--bad);
}
.ready {
  background: var(--good-wash);
  color: var(--good);
}
.verdict {
  padding: 0 6px;
  font-size: 13px;
  font-weight: 650;
}
ul {
  max-height: 104px;
  margin-top: 2px;
  overflow-y: auto;
}
button {
  display: flex;
  gap: 7px;
  width: 100%;
  padding: 3px 6px;
  border-radius: var(--radius);
  color: var(--ink);
  overflow-wrap: anywhere;
  outline-offset: -2px;
}
button:disabled {
  opacity: 1;
}
button:hover:enabled {
  background: var(--raised);
}
button svg {
  margin-top: 2px;
  color: var(--bad);
}
.advice svg {
  color: var(--gold);
}
</style>
