<script setup lang="ts">
import { ref } from 'vue';
import { readPurse } from '@shared/season/purse';
import { hasBegun, type CalendarRace } from '@shared/season/season';
import ModalDialog from '../../ui/ModalDialog.vue';
import OptionsForm from '../../ui/OptionsForm.vue';
import SideBadge from '../../ui/SideBadge.vue';
import { useSeason } from './season-store';

const { race } = defineProps<{ race: CalendarRace }>();

const store = useSeason();
const begun = hasBegun(race);
const teams = store.season.teams.filter((team) => !team.left);
const name = ref(race.name);
const purse = ref(race.purse.join(', '));
const options = ref({ ...race.options });
const entered = ref(teams.map(({ id }) => id).filter((id) => !race.absent.includes(id)));
const onward = ref(false);
const typed = { name, purse, options, entered, onward };

function save(): Promise<void> {
  const prizes = readPurse(purse.value);
  const absent = teams.map(({ id }) => id).filter((id) => !entered.value.includes(id));
  return store.change({
    type: 'editRace',
    race: race.id,
    name: name.value,
    // A purse that was not touched is not carried onward, where a later race may have a richer one.
    purse: prizes.join() === race.purse.join() ? undefined : prizes,
    onward: onward.value,
    ...(!begun && { options: options.value, absent }),
  });
}
</script>

<template>
  <ModalDialog :typed :title="race.name" :width="600" :submit="save">
    <div class="row">
      <label class="field grow"><span>Name</span><input v-model="name" /></label>
      <label class="field grow"><span>Purse, from first place down</span><input v-model="purse" /></label>
    </div>
    <p v-if="begun" class="soft small">
      This {{ store.rules.noun }} has begun, so its rules and entries stand. A new purse changes the standings
      at once.
    </p>
    <template v-else>
      <div v-if="!race.tie" class="field" role="group" aria-label="Entered">
        <span>Entered</span>
        <div class="row wrap entries">
          <label v-for="team in teams" :key="team.id" class="row">
            <input v-model="entered" type="checkbox" :value="team.id" /><SideBadge
              :side="team"
              :size="18"
            />{{ team.name }}
          </label>
        </div>
      </div>
      <OptionsForm
        v-model="options"
        :rules="store.rules"
        :main="store.rules.arena?.main ?? store.rules.racing?.main"
      />
    </template>
    <template #actions>
      <label v-if="!begun" class="row grow"
        ><input v-model="onward" type="checkbox" />Change the rules from here on</label
      >
    </template>
  </ModalDialog>
</template>

<style scoped>
.entries {
  gap: 4px 18px;
}
.entries label {
  gap: 5px;
}
</style>
