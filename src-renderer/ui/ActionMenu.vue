<script setup lang="ts">
import { Ellipsis } from '@lucide/vue';
import {
  DropdownMenuContent,
  DropdownMenuItem,
  DropdownMenuPortal,
  DropdownMenuRoot,
  DropdownMenuTrigger,
} from 'reka-ui';
import type { Component } from 'vue';

export interface MenuAction {
  label: string;
  icon?: Component;
  run(): unknown;
  disabled?: boolean;
}

/** Entries that are false are left out, so that a list can be written with conditions. */
const { align = 'end' } = defineProps<{
  label: string;
  actions: (MenuAction | false)[];
  align?: 'start' | 'end';
}>();
</script>

<template>
  <DropdownMenuRoot :modal="false">
    <DropdownMenuTrigger as-child>
      <slot>
        <IconButton :icon="Ellipsis" :label />
      </slot>
    </DropdownMenuTrigger>
    <DropdownMenuPortal>
      <DropdownMenuContent class="floating" :align :side-offset="4" :collision-padding="8">
        <DropdownMenuItem
          v-for="action in actions.filter((entry) => entry !== false)"
          :key="action.label"
          class="menu-item"
          :disabled="action.disabled"
          @select="action.run()"
        >
          <component :is="action.icon" v-if="action.icon" :size="16" />{{ action.label }}
        </DropdownMenuItem>
      </DropdownMenuContent>
    </DropdownMenuPortal>
  </DropdownMenuRoot>
</template>
