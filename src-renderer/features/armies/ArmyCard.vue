<script setup lang="ts">
import type { ArmyList } from '@shared/kit/armoury';
import { armyInWords } from '@shared/sandbox/roster';
import { useCatalog } from '../../client/catalog';
import SideBadge from '../../ui/SideBadge.vue';
import ArmyPicture from './ArmyPicture.vue';

defineProps<{ rules: string; list: ArmyList; game?: string }>();

const catalog = useCatalog();
</script>

<template>
  <button type="button" class="card tile" data-once>
    <ArmyPicture :rules :units="list.units" :livery="list.side" :aspect="2.4" />
    <span class="row words">
      <SideBadge :side="list.side" :size="28" />
      <span class="grow">
        <span v-if="game" class="eyebrow clip">{{ game }}</span>
        <strong class="clip">{{ list.side.name }}</strong>
        <span class="soft small">{{ armyInWords(catalog.armoury(rules), list.units) }}</span>
      </span>
    </span>
  </button>
</template>
