<script setup lang="ts">
import { computed } from 'vue';
import { draftPicture } from '@shared/sandbox/pictures';
import { withoutSecrets, type Laid } from '@shared/sandbox/secrets';
import { useCatalog } from '../../client/catalog';
import CanvasPicture from '../../ui/CanvasPicture.vue';

/** It shows nobody whom the `onlookers` could not see. Unless they are named, both sides are looking. */
const props = defineProps<{ draft: Laid; onlookers?: readonly string[] }>();
const catalog = useCatalog();
const picture = computed(() => {
  const { draft, onlookers } = props;
  return () => draftPicture(catalog, withoutSecrets(catalog, draft, onlookers));
});
</script>

<template>
  <CanvasPicture :picture />
</template>
