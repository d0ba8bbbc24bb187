<script setup lang="ts">
import { useId } from 'vue';
defineProps<{ label: string; options: readonly { name: string; effect: string }[]; chosen: string }>();
defineEmits<{ choose: [name: string] }>();

const group = useId();
</script>

<template>
  <div class="options gap-6" role="radiogroup" :aria-label="label">
    <label v-for="{ name, effect } in options" :key="name" class="card tile small">
      <input
        class="unseen"
        type="radio"
        :name="group"
        :checked="name === chosen"
        @change="$emit('choose', name)"
      />
      <strong>{{ name }}</strong>
      <span class="soft">{{ effect }}</span>
    </label>
  </div>
</template>

<style scoped>
.options {
  display: grid;
  grid-auto-columns: minmax(0, 1fr);
  grid-auto-flow: column;
}
.tile {
  position: relative;
  display: grid;
  align-content: start;
  padding: 5px 8px;
  line-height: 1.25;
}
</style>
