<script setup lang="ts">
import { Hand } from '@lucide/vue';
import { useMatch } from './match-store';

/** For a game whose umpire works in a dialog. */
const store = useMatch();
</script>

<template>
  <button type="button" class="tool" :disabled="!store.live || !!store.match?.closure">
    <Hand :size="16" />Umpire
  </button>
</template>
