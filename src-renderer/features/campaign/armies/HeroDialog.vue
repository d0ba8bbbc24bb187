<script setup lang="ts">
import { armyOf } from '@shared/campaign/books';
import { HERO_STATUSES, type Hero } from '@shared/campaign/campaign';
import { isAtLarge } from '@shared/campaign/heroes';
import { TEMPERAMENTS } from '@shared/core/temperament';
import { EMBLEMS } from '@shared/scene/emblems';
import ChoiceField from '../../../ui/ChoiceField.vue';
import ModalDialog from '../../../ui/ModalDialog.vue';
import NumberField from '../../../ui/NumberField.vue';
import TextField from '../../../ui/TextField.vue';
import { useCampaign } from '../campaign-store';
import AnnotationFields from './AnnotationFields.vue';
import { useForm } from './form';
import MarkFields from './MarkFields.vue';
import { namedChoices, wordChoices } from '../../../ui/choices';

const { hero } = defineProps<{ hero: Hero }>();
defineEmits<{ close: [] }>();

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
    @close="$emit('close')"
  >
    <div class="grid">
      <TextField label="Name" :value="form.name" @change="form.name = $event" />
      <TextField label="Epithet" :value="form.epithet" @change="form.epithet = $event" />
      <ChoiceField
        label="Emblem"
        :value="form.emblem"
        :choices="wordChoices<string>(EMBLEMS)"
        @change="form.emblem = $event"
      />
      <ChoiceField
        label="Temperament"
        :value="form.temperament"
        :choices="wordChoices(TEMPERAMENTS)"
        @change="form.temperament = $event"
      />
      <ChoiceField
        label="Status"
        :value="form.status"
        :choices="wordChoices(HERO_STATUSES)"
        @change="form.status = $event"
      />
      <ChoiceField
        v-if="form.status === 'captured' && campaign.sides.length > 2"
        label="Held by"
        :value="form.captor"
        :choices="namedChoices(campaign.sides.filter((it) => it.id !== side))"
        @change="form.captor = $event"
      />
      <NumberField
        label="Experience"
        :value="form.experience"
        :min="0"
        :max="1000"
        @change="form.experience = $event"
      />
      <ChoiceField
        label="Rides with"
        blank="Alone, if he may"
        :value="form.unit"
        :choices="namedChoices(armyOf(campaign, side))"
        @change="form.unit = $event"
        @clear="form.unit = null"
      />
      <ChoiceField
        label="Heir"
        blank="None named"
        :value="form.heir"
        :choices="namedChoices(peers)"
        @change="form.heir = $event"
        @clear="form.heir = null"
      />
      <ChoiceField
        v-if="forces.length > 0"
        label="Force"
        :value="form.force"
        :choices="namedChoices(forces)"
        @change="form.force = $event"
      />
      <AnnotationFields v-model:tags="form.tags" v-model:counters="form.counters" on="hero" />
    </div>
    <MarkFields v-model="form.marks" />
  </ModalDialog>
</template>

<style scoped src="./grid.css" />
