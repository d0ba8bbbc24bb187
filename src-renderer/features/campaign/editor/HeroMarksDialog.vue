<script setup lang="ts">
import { ref } from 'vue';
import { z } from 'zod';
import { markSchema } from '@shared/campaign/tables';
import type { HeroBackground } from '@shared/campaign/template/common';
import { checked } from '@shared/core/schemas';
import ModalDialog from '../../../ui/ModalDialog.vue';
import MarkFields from '../MarkFields.vue';

const { lore } = defineProps<{ name: string; lore: HeroBackground | undefined }>();
const emit = defineEmits<{ change: [fields: Pick<HeroBackground, 'marks' | 'bane'>] }>();

const marks = ref(lore?.marks ?? []);
const banes = ref(lore?.bane ? [lore.bane] : []);
const typed = { marks, banes };

function save(): void {
  const [bane] = checked(z.array(markSchema), banes.value, 'The bane cannot be saved');
  emit('change', { marks: checked(z.array(markSchema), marks.value, 'The marks cannot be saved'), bane });
}
</script>

<template>
  <ModalDialog :typed :title="`The relics and marks of ${name}`" :width="760" :submit="save">
    <p class="soft small">A hero begins with these. Relics pass to the heir when the hero dies.</p>
    <MarkFields v-model="marks" :most="20" />
    <h3>Bane</h3>
    <p class="soft small">This falls on the commander of the army that strikes the hero down.</p>
    <MarkFields v-model="banes" kind="curse" :most="1" />
  </ModalDialog>
</template>
