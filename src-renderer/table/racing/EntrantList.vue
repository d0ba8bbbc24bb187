<script setup lang="ts">
import { Plus, SlidersHorizontal, X } from '@lucide/vue';
import { HUMAN } from '@shared/core/match/record';
import { signed } from '@shared/core/words';
import { FEWEST_ENTRANTS, RATINGS } from '@shared/kit/racing';
import type { RuleSet } from '@shared/kit/rule-sets/rule-set';
import { useSettings } from '../../client/settings';
import LiveryPicker from '../../ui/LiveryPicker.vue';
import PlayerSelect from '../../ui/PlayerSelect.vue';
import PopoverPanel from '../../ui/PopoverPanel.vue';
import SeatStyleFields from '../../ui/SeatStyleFields.vue';
import { nextEntrant, type EntrantDraft } from './entrants';

/** With `ratedFor`, each team also has its ratings, and its temperament and handicap under those rules. */
defineProps<{ most: number; ratedFor?: RuleSet }>();
const entrants = defineModel<EntrantDraft[]>({ required: true });
const settings = useSettings();
</script>

<template>
  <div class="stack gap-6">
    <div v-if="ratedFor" class="row eyebrow">
      <span class="grow" />
      <span v-for="rating in RATINGS" :key="rating" class="rating">{{ rating }}</span>
      <span class="tail" />
    </div>
    <div v-for="(entrant, index) in entrants" :key="entrant.id" class="row">
      <LiveryPicker :side="entrant" @change="Object.assign(entrant, $event)" />
      <input v-model="entrant.name" class="grow" :aria-label="`Name of team ${index + 1}`" />
      <PlayerSelect :side="entrant.name" :player="entrant.player" @change="entrant.player = $event" />
      <template v-if="ratedFor">
        <PopoverPanel>
          <template #trigger>
            <AppButton
              small
              class="tail"
              :icon="SlidersHorizontal"
              :quiet="!entrant.style.handicap && !entrant.style.temperament"
              :aria-label="`Temperament and handicap of ${entrant.name}`"
              title="Temperament and handicap"
            />
          </template>
          <SeatStyleFields
            v-model="entrant.style"
            :rules="ratedFor"
            :side="entrant.name"
            :computer="entrant.player !== HUMAN"
          />
        </PopoverPanel>
        <select
          v-for="rating in RATINGS"
          :key="rating"
          v-model="entrant.ratings[rating]"
          class="rating"
          :aria-label="`${entrant.name}: ${rating}`"
        >
          <option v-for="value in [1, 0, -1]" :key="value" :value>{{ signed(value) }}</option>
        </select>
      </template>
      <IconButton
        class="tail"
        :icon="X"
        :label="`Remove ${entrant.name}`"
        :disabled="entrants.length <= FEWEST_ENTRANTS"
        @click="entrants = entrants.toSpliced(index, 1)"
      />
    </div>
    <AppButton
      class="add"
      :icon="Plus"
      :disabled="entrants.length >= most"
      @click="entrants = [...entrants, nextEntrant(entrants, settings.current.opponent)]"
    >
      Add a team
    </AppButton>
  </div>
</template>

<style scoped>
.rating {
  flex: none;
  width: 60px;
  padding-inline: 5px;
}
.tail {
  flex: none;
  width: 34px;
}
.add {
  justify-self: start;
}
</style>
