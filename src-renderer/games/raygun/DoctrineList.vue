<script setup lang="ts">
import { counted } from '@shared/core/words';
import { doctrineOf } from '@shared/games/raygun/rules/doctrines';
import { DOCTRINE_WORDS, type Doctrine } from '@shared/games/raygun/rules/options';
import type { State } from '@shared/games/raygun/rules/state';

defineProps<{ state: State; doctrines: readonly Doctrine[] }>();
</script>

<template>
  <ul class="doctrines small soft stack gap-4" aria-label="Doctrines">
    <li v-for="doctrine in doctrines" :key="doctrine">
      <strong
        >{{ doctrineOf(state, doctrine).name }},
        {{ counted(doctrineOf(state, doctrine).cost, 'point') }}.</strong
      >
      {{ DOCTRINE_WORDS[doctrine] }}
    </li>
  </ul>
</template>

<style scoped>
.doctrines {
  line-height: 1.3;
}
strong {
  color: var(--ink);
}
</style>
