<script setup lang="ts">
import DieFace from './DieFace.vue';

/** Dice side by side. Those that `each` says have failed are faint. */
const { size = 20 } = defineProps<{
  faces?: readonly number[];
  sides?: number;
  size?: number;
  each?: readonly boolean[];
  faint?: boolean;
}>();
</script>

<template>
  <DieFace v-for="(face, at) in faces" :key="at" :face :sides :size :faint="faint || each?.[at] === false" />
</template>
