<script setup lang="ts">
import { computed } from 'vue';
import { musterOf } from '@shared/campaign/campaign';
import { counted } from '@shared/core/words';
import { standsPicture } from '@shared/scene/campaign/stands';
import ScenePicture from '../../ui/ScenePicture.vue';
import { useCampaign } from './campaign-store';

const { strength, full, size = 22 } = defineProps<{ strength: number; full: number; size?: number }>();
const store = useCampaign();
const picture = computed(() => standsPicture(store.campaign.chain.side.colour, strength, full));
</script>

<template>
  <ScenePicture
    :picture="picture"
    :label="`${strength} of ${counted(full, musterOf(store.campaign.chain).measure)}`"
    :style="{ height: `${size}px`, width: `${(size * picture.bounds.width) / picture.bounds.height}px` }"
  />
</template>
