<script setup lang="ts">
import { ImagePlus } from '@lucide/vue';
import { computed, useTemplateRef } from 'vue';
import { edited, removing, setting } from '@shared/designer/document/edits';
import { textAt } from '@shared/designer/document/values';
import type { Part } from '@shared/designer/forms/outline';
import { ask } from '../../../client/ask';
import { useAttempt } from '../../../ui/attempt';
import { readImportFile } from '../../files/preview';
import { useDesigner } from '../designer';
import PartNote from './PartNote.vue';
import PartSentence from './PartSentence.vue';
import TroopPicture from './TroopPicture.vue';

/** All of a troop type but its numbers. A picture may be dropped on it. */
const props = defineProps<{ part: Part; index: number }>();
const { apply } = useDesigner();
const { attempt, working, problem } = useAttempt();
const chooser = useTemplateRef('chooser');
const picture = computed(() => [...props.part.path, 'picture']);
const hasPicture = computed(() => textAt(props.part.root, picture.value) !== '');

async function take(file: File | undefined): Promise<void> {
  if (!file) return;
  const path = picture.value;
  await attempt(async () => {
    const hash = await ask('design.addPicture', await readImportFile(file));
    apply((text) => edited(text, [setting(path, hash)]));
  });
  if (chooser.value) chooser.value.value = '';
}
</script>

<template>
  <section
    class="card compact row align-top"
    :aria-label="`Look of ${part.title}`"
    @dragover.prevent
    @drop.prevent="take($event.dataTransfer?.files[0])"
  >
    <TroopPicture :index class="picture" />
    <div class="grow stack gap-8">
      <PartSentence
        :part
        :phrases="part.phrases.filter(({ clause }) => clause.field.kind !== 'number')"
        lower
      >
        <strong>{{ part.name }}</strong>{{ ': ' }}
      </PartSentence>
      <PartNote :path="part.path" :title="part.title" />
      <div class="row wrap">
        <input ref="chooser" hidden type="file" accept="image/*" @change="take(chooser?.files?.[0])" />
        <AppButton small :icon="ImagePlus" :disabled="working" @click="chooser?.click()">
          {{ hasPicture ? 'Another picture…' : 'Use a picture of your own figures…' }}
        </AppButton>
        <AppButton v-if="hasPicture" small @click="apply((text) => edited(text, [removing(picture)]))"
          >Take the picture off</AppButton
        >
      </div>
      <p v-if="problem" class="problem small" role="alert">{{ problem }}</p>
    </div>
  </section>
</template>

<style scoped>
section.card {
  gap: 16px;
}
.picture {
  width: 132px;
  height: 124px;
}
</style>
