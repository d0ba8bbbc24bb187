<script setup lang="ts">
import { Pencil } from '@lucide/vue';
import { ref } from 'vue';
import type { Item } from '@shared/api/library';
import { ask } from '../client/ask';
import RenameDialog from '../ui/RenameDialog.vue';
import ShareMenu from './ShareMenu.vue';

const props = defineProps<{ item: Item }>();
const emit = defineEmits<{ renamed: [] }>();
const renaming = ref(false);

async function rename(name: string): Promise<void> {
  await ask('library.rename', { id: props.item.id, name });
  emit('renamed');
}
</script>

<template>
  <div class="row">
    <h1 class="clip">{{ item.name }}</h1>
    <IconButton class="soft" :icon="Pencil" :label="`Rename the ${item.kind}`" @click="renaming = true" />
    <span class="grow soft clip">{{ item.summary }}</span>
    <slot />
    <ShareMenu :item />
    <RenameDialog v-if="renaming" :name="item.name" :rename @close="renaming = false" />
  </div>
</template>
