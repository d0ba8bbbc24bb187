<script setup lang="ts">
import { computed } from 'vue';
import type { Livery } from '@shared/core/side';
import type { Entry } from '@shared/kit/armoury';
import { unitWords } from '@shared/kit/tabletop';
import { useCatalog } from '../../client/catalog';
import ModalDialog from '../../ui/ModalDialog.vue';
import UnitPicture from './UnitPicture.vue';

const props = defineProps<{ rules: string; livery: Pick<Livery, 'colour' | 'emblem'> }>();
defineEmits<{ pick: [entry: Entry]; close: [] }>();
const catalog = useCatalog();
const armoury = computed(() => catalog.armoury(props.rules));
</script>

<template>
  <ModalDialog :title="`Add a ${unitWords(catalog.ruleSet(rules))[0]}`" :width="960" @close="$emit('close')">
    <p class="soft">
      Pick the nearest thing. Its name and every part of its profile can be changed afterwards.
    </p>
    <div class="troops">
      <button
        v-for="troop in armoury.troops"
        :key="troop.id"
        type="button"
        class="troop hoverable"
        data-once
        :title="armoury.summary(troop)"
        @click="$emit('pick', troop)"
      >
        <UnitPicture :rules :entry="troop" :livery class="picture" />
        <strong>{{ troop.name }}</strong>
        <span class="soft small">Worth {{ Math.round(armoury.worth(troop)) }}</span>
      </button>
    </div>
  </ModalDialog>
</template>

<style scoped>
.troops {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(136px, 1fr));
  gap: 6px;
}
.troop {
  display: grid;
  align-content: start;
  padding: 6px;
  line-height: 1.3;
  text-align: center;
}
.picture {
  height: 96px;
  margin-bottom: 5px;
}
</style>
