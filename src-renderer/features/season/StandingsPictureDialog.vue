<script setup lang="ts">
import { Copy, Download } from '@lucide/vue';
import { standingsPicture } from '@shared/report/standings-picture';
import { copyStandings } from '../../items/copying';
import { saveFile } from '../../items/saving';
import ModalDialog from '../../ui/ModalDialog.vue';
import ScenePicture from '../../ui/ScenePicture.vue';
import { useSeason } from './season-store';

const { id } = defineProps<{ id: number }>();

const picture = standingsPicture(useSeason().season);
</script>

<template>
  <ModalDialog title="The standings as a picture" :width="820">
    <div tabindex="0" role="group" aria-label="Preview"><ScenePicture :picture label="The standings" /></div>
    <template #actions>
      <AppButton
        :icon="Download"
        @click="saveFile({ of: { id }, product: 'standings-picture', format: 'png' })"
      >
        Save it…
      </AppButton>
      <AppButton primary :icon="Copy" @click="copyStandings(id)">Copy it for a chat</AppButton>
    </template>
  </ModalDialog>
</template>
