<script setup lang="ts">
import { armyOf } from '@shared/campaign/record/books';
import { HERO_STATUSES, type Hero } from '@shared/campaign/record/campaign';
import { isAtLarge } from '@shared/campaign/record/heroes';
import { TEMPERAMENTS } from '@shared/core/temperament';
import { EMBLEMS } from '@shared/scene/emblems';
import ChoiceField from '../../../ui/ChoiceField.vue';
import { namedChoices, wordChoices } from '../../../ui/choices';
import ModalDialog from '../../../ui/ModalDialog.vue';
import NumberField from '../../../ui/NumberField.vue';
import TextField from '../../../ui/TextField.vue';
import { useCampaign } from '../campaign-store';
import AnnotationFields from './AnnotationFields.vue';
import { useForm } from '../form';
import MarkFields from '../MarkFields.vue';

const { hero } = defineProps<{ hero: Hero }>();

const store = useCampaign();
const { campaign } = store;
const { id, side, origin, kind, profile, bane, force, captor, ...fields } = hero;
const { form, changes } = useForm({ ...fields, force: force ?? undefined, captor: captor ?? undefined });
const typed = { form };
const forces = campaign.forces.filter((it) => it.side === side);
const peers = campaign.heroes.filter(
  (it) => it.side === side && it.id !== id && (isAtLarge(it) || it.id === hero.heir),
);
</script>

<template>
  <ModalDialog
    :typed
    :title="hero.name"
    :width="820"
    :submit="() => store.umpire({ rulings: [{ type: 'hero', id, set: changes() }] })"
  >
    <div class="field-grid">
      <TextField v-model:value="form.name" label="Name" />
      <TextField v-model:value="form.epithet" label="Epithet" />
      <ChoiceField v-model:value="form.emblem" label="Emblem" :choices="wordChoices<string>(EMBLEMS)" />
      <ChoiceField
        v-model:value="form.temperament"
        label="Temperament"
        :choices="wordChoices(TEMPERAMENTS)"
      />
      <ChoiceField v-model:value="form.status" label="Status" :choices="wordChoices(HERO_STATUSES)" />
      <ChoiceField
        v-if="form.status === 'captured' && campaign.sides.length > 2"
        v-model:value="form.captor"
        label="Held by"
        :choices="namedChoices(campaign.sides.filter((it) => it.id !== side))"
      />
      <NumberField v-model:value="form.experience" label="Experience" :max="1000" />
      <ChoiceField
        v-model:value="form.unit"
        label="Rides with"
        blank="Alone, if he may"
        :choices="namedChoices(armyOf(campaign, side))"
        @clear="form.unit = null"
      />
      <ChoiceField
        v-model:value="form.heir"
        label="Heir"
        blank="None named"
        :choices="namedChoices(peers)"
        @clear="form.heir = null"
      />
      <ChoiceField
        v-if="forces.length > 0"
        v-model:value="form.force"
        label="Force"
        :choices="namedChoices(forces)"
      />
      <AnnotationFields v-model:tags="form.tags" v-model:counters="form.counters" on="hero" />
    </div>
    <MarkFields v-model="form.marks" />
  </ModalDialog>
</template>
