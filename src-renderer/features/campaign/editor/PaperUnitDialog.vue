<script setup lang="ts">
import { ref } from 'vue';
import { paperId } from '@shared/campaign/plan/plan';
import { paperUnitSchema, type PaperUnit } from '@shared/campaign/real-table';
import { readStats, writeStats } from '@shared/campaign/typed-roster';
import { checked } from '@shared/core/schemas';
import ModalDialog from '../../../ui/ModalDialog.vue';
import TextField from '../../../ui/TextField.vue';
import PaperCardFields from '../PaperCardFields.vue';
import { usePlanEditor } from './plan-editor';

const { unit } = defineProps<{ unit: PaperUnit }>();
const emit = defineEmits<{ change: [unit: PaperUnit] }>();

const { plan } = usePlanEditor();
const card = ref({ ...unit });
const stats = ref(writeStats(unit.stats));
const leader = ref(unit.hero?.name ?? '');
const typed = { card, stats, leader };

function save(): void {
  const name = leader.value;
  const hero = name ? { id: paperId(plan.value, name), ...unit.hero, name } : undefined;
  const written = { ...card.value, stats: readStats(stats.value), hero };
  emit('change', checked(paperUnitSchema, written, 'The unit cannot be saved'));
}
</script>

<template>
  <ModalDialog :typed :title="unit.name" :width="640" :submit="save">
    <div class="row">
      <TextField v-model:value="card.name" class="grow" label="Name" />
      <TextField
        v-if="!card.isHero"
        v-model:value="leader"
        class="grow"
        label="Led by"
        placeholder="No hero"
      />
    </div>
    <PaperCardFields v-model="card" v-model:stats="stats" on-map />
  </ModalDialog>
</template>
