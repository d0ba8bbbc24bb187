<script setup lang="ts">
const on = defineModel<boolean>({ required: true });
</script>

<template>
  <label class="row"><input v-model="on" type="checkbox" />Roll real dice, and type them in</label>
</template>
