<script setup lang="ts">
import { NodeViewWrapper, nodeViewProps } from '@tiptap/vue-3';
import { computed, inject } from 'vue';
import { figureColumns } from '@shared/report/article';
import { REPORT } from './context';
import { pieceOf } from './document';

const props = defineProps(nodeViewProps);
const report = inject(REPORT);
const grid = computed(() => {
  const block = report?.manuscript.value.blockOf(pieceOf(props.node));
  return block?.kind === 'table' ? { ...block, right: figureColumns(block) } : null;
});
</script>

<template>
  <NodeViewWrapper class="atom" data-drag-handle>
    <table v-if="grid" class="table">
      <thead>
        <tr>
          <th v-for="(cell, column) in grid.head" :key="column" :class="{ number: grid.right[column] }">
            {{ cell }}
          </th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="(row, line) in grid.rows" :key="line">
          <td v-for="(cell, column) in row" :key="column" :class="{ number: grid.right[column] }">
            {{ cell }}
          </td>
        </tr>
      </tbody>
    </table>
  </NodeViewWrapper>
</template>
