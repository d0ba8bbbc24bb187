<script setup lang="ts">
import { Camera, Share } from '@lucide/vue';
import type { Item } from '@shared/api/library';
import ActionMenu from '../ui/ActionMenu.vue';
import { copyView } from './copying';
import { shareActions } from './sharing';

const { look = 'button small' } = defineProps<{ item: Item; look?: string; wordless?: boolean }>();
</script>

<template>
  <ActionMenu
    label="Share"
    :actions="[
      ...shareActions(item, $router),
      { label: 'Copy this view as a picture', icon: Camera, run: copyView },
    ]"
  >
    <button type="button" :class="look" aria-label="Share" title="Report, print or export">
      <Share :size="16" /><template v-if="!wordless">Share</template>
    </button>
  </ActionMenu>
</template>
