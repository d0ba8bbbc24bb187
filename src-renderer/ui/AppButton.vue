<script setup lang="ts">
import type { Component } from 'vue';
import { RouterLink, type RouteLocationRaw } from 'vue-router';

/** A button with words, or with `to` a link that looks like one. A `quiet` one has no frame. */
defineProps<{
  icon?: Component;
  to?: RouteLocationRaw;
  primary?: boolean;
  quiet?: boolean;
  small?: boolean;
  large?: boolean;
}>();
</script>

<template>
  <component
    :is="to ? RouterLink : 'button'"
    v-bind="to ? { to } : { type: 'button' }"
    class="button"
    :class="{ primary, quiet, small, large }"
  >
    <component :is="icon" v-if="icon" :size="small ? 14 : large ? 18 : 16" />
    <slot />
  </component>
</template>
