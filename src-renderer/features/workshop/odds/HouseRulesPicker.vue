<script setup lang="ts">
import { computed } from 'vue';
import type { OptionValues } from '@shared/core/options';
import { isSameJson } from '@shared/core/same-json';
import ChoiceField from '../../../ui/ChoiceField.vue';
import { useHouseRules } from '../../../ui/house-rules';

const { rules } = defineProps<{ rules: string }>();
const options = defineModel<OptionValues>({ required: true });
const { houses } = useHouseRules(() => rules);
const changing = computed(() =>
  houses.value.filter(({ content }) => Object.keys(content.options).length > 0),
);
const chosen = computed(() =>
  changing.value.find(({ content }) => isSameJson(content.options, options.value)),
);
</script>

<template>
  <ChoiceField
    v-if="changing.length > 0"
    label="House rules"
    blank="None"
    :value="chosen?.item.id"
    :choices="changing.map(({ item }) => ({ value: item.id, label: item.name }))"
    @change="(id) => (options = changing.find(({ item }) => item.id === id)?.content.options ?? {})"
    @clear="options = {}"
  />
</template>
