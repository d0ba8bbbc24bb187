<script setup lang="ts">
import { goldOf } from '@shared/campaign/record/books';
import type { CampaignSide } from '@shared/campaign/record/campaign';
import { rulesOf } from '@shared/campaign/rule-sets';
import { HUMAN } from '@shared/core/match/record';
import { sentenceCase } from '@shared/core/words';
import { LEVELS, playerSchema } from '@shared/players/levels';
import { useCatalog } from '../../../client/catalog';
import ChoiceField from '../../../ui/ChoiceField.vue';
import LiveryPicker from '../../../ui/LiveryPicker.vue';
import ModalDialog from '../../../ui/ModalDialog.vue';
import NumberField from '../../../ui/NumberField.vue';
import TextField from '../../../ui/TextField.vue';
import { useCampaign } from '../campaign-store';
import AnnotationFields from './AnnotationFields.vue';
import { useForm } from '../form';

const { side } = defineProps<{ side: CampaignSide }>();

const COMMANDERS = [
  { value: HUMAN, label: 'A person' } as const,
  ...LEVELS.map((level) => ({ value: level, label: `Computer: ${level}` })),
];

const catalog = useCatalog();
const store = useCampaign();
const { template } = store.campaign;
const { id, leader, successors, commander, ...fields } = side;
const { form, changes } = useForm({
  ...fields,
  commander: playerSchema.parse(commander),
  gold: goldOf(store.campaign, id),
});
const typed = { form };
</script>

<template>
  <ModalDialog
    :typed
    :title="side.name"
    :width="620"
    :submit="() => store.umpire({ rulings: [{ type: 'side', id, set: changes() }] })"
  >
    <div class="row align-bottom">
      <LiveryPicker :side="form" @change="Object.assign(form, $event)" />
      <TextField v-model:value="form.name" class="grow" label="Name" />
    </div>
    <div class="field-grid">
      <TextField v-if="template.shape === 'open'" v-model:value="form.player" label="Player" />
      <ChoiceField
        v-if="rulesOf(catalog, template)"
        v-model:value="form.commander"
        label="Commanded by"
        :choices="COMMANDERS"
      />
      <NumberField
        v-if="!store.isVeiled(id)"
        v-model:value="form.gold"
        :label="sentenceCase(store.money)"
        :max="1_000_000"
      />
      <AnnotationFields v-model:tags="form.tags" v-model:counters="form.counters" on="side" />
    </div>
    <label v-if="template.shape === 'open'" class="row"
      ><input v-model="form.retired" type="checkbox" />Has left the club</label
    >
  </ModalDialog>
</template>
