<script setup lang="ts">
import { Plus } from '@lucide/vue';
import { computed } from 'vue';
import type { Group } from '@shared/designer/forms/outline';
import ActionMenu from '../../../ui/ActionMenu.vue';
import { usePartActions } from './part-actions';

const props = defineProps<{ group: Group; quiet?: boolean }>();
const { additionsTo } = usePartActions();
const actions = computed(() => additionsTo(props.group));
const label = computed(
  () => `Add ${/^[aeiou]/.test(props.group.list.noun) ? 'an' : 'a'} ${props.group.list.noun}`,
);
</script>

<template>
  <ActionMenu v-if="actions.length > 0" :label :actions :align="quiet ? 'start' : 'end'">
    <AppButton small :quiet :icon="Plus" :class="{ soft: quiet }">{{ label }}</AppButton>
  </ActionMenu>
</template>
