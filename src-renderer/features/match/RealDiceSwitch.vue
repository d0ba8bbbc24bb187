<script setup lang="ts">
import { useSettings } from '../../app/settings';

const settings = useSettings();
</script>

<template>
  <label class="row">
    <input
      type="checkbox"
      :checked="settings.current.realDice"
      @change="settings.change({ realDice: ($event.target as HTMLInputElement).checked })"
    />
    Roll real dice, and type them in
  </label>
</template>
