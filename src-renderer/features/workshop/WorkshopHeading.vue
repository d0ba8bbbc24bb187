<script setup lang="ts">
import { ChevronLeft } from '@lucide/vue';
import type { Editing } from '../../items/editing';
import ShareMenu from '../../items/ShareMenu.vue';
import UndoButtons from '../../items/UndoButtons.vue';
import NameField from '../../ui/NameField.vue';

defineProps<{ editing: Editing<unknown>; label: string; game: string }>();
</script>

<template>
  <header class="row">
    <AppButton to="/workshop" quiet class="soft" :icon="ChevronLeft" aria-label="Back to the workshop" />
    <h1 class="grow">
      <NameField
        class="title-field"
        :aria-label="label"
        :name="editing.item.value.name"
        :rename="editing.rename"
      />
    </h1>
    <span class="chip">{{ game }}</span>
    <UndoButtons :editing look="button quiet" />
    <ShareMenu :item="editing.item.value" look="button" />
  </header>
</template>

<style scoped>
h1 {
  font-size: 24px;
}
</style>
