<script setup lang="ts">
import { Plus, X } from '@lucide/vue';
import type { OptionValues } from '@shared/core/options';
import { present } from '@shared/core/refusal';
import { counted } from '@shared/core/words';
import { MOST_CARRIED, type Corner, type Fighter } from '@shared/kit/arena/fighters';
import type { ArenaGame } from '@shared/kit/rule-sets/catalog';
import { recruits } from '@shared/season/running/fighter-entry';
import { useCatalog } from '../../client/catalog';
import LiveryPicker from '../../ui/LiveryPicker.vue';
import FighterRow from './FighterRow.vue';

/** `taken` are the names in use on either side. */
const { game, taken } = defineProps<{ game: ArenaGame; options: OptionValues; taken: readonly string[] }>();
const corner = defineModel<Corner>({ required: true });

/** One fighter is his side's name, and a team has a name of its own. */
function field(fighters: Fighter[]): void {
  const [first] = fighters;
  const grown = fighters.length > 1 && corner.value.fighters.length === 1;
  const name =
    first && fighters.length === 1 ? first.name : grown ? `Team ${corner.value.name}` : corner.value.name;
  corner.value = { ...corner.value, name, fighters };
}

function change(index: number, changes: Partial<Fighter>): void {
  field(corner.value.fighters.map((fighter, at) => (at === index ? { ...fighter, ...changes } : fighter)));
}

const catalog = useCatalog();
function add(): void {
  const fresh = present(
    recruits(
      catalog,
      game.id,
      1,
      taken.map((name) => ({ name })),
    )[0],
    'fighter',
  );
  const { id: side, fighters } = corner.value;
  const id = [1, 2, 3, 4]
    .map((number) => `${side}-${number}`)
    .find((free) => fighters.every((one) => one.id !== free));
  field([...fighters, { ...fresh, id: present(id, 'id'), carried: 0 }]);
}
</script>

<template>
  <section class="stack corner" :aria-label="corner.name" :style="{ borderColor: corner.colour }">
    <div class="row">
      <LiveryPicker :side="corner" @change="corner = { ...corner, ...$event }" />
      <input
        v-if="corner.fighters.length > 1"
        class="grow"
        aria-label="Name of the team"
        :value="corner.name"
        @change="corner = { ...corner, name: ($event.target as HTMLInputElement).value }"
      />
      <h3 v-else class="grow clip">{{ corner.name }}</h3>
      <AppButton v-if="corner.fighters.length < game.arena.mostASide" small :icon="Plus" @click="add">
        Add a fighter
      </AppButton>
    </div>
    <FighterRow
      v-for="(fighter, index) in corner.fighters"
      :key="fighter.id"
      :game
      :fighter
      :colour="corner.colour"
      :options
      :entered="taken"
      :keep="(edited) => change(index, edited)"
    >
      <select
        class="compact"
        :aria-label="`Wounds that ${fighter.name} starts with`"
        :value="fighter.carried"
        @change="change(index, { carried: Number(($event.target as HTMLSelectElement).value) })"
      >
        <option v-for="count in MOST_CARRIED + 1" :key="count" :value="count - 1">
          {{ count === 1 ? 'Fresh' : counted(count - 1, 'wound') }}
        </option>
      </select>
      <IconButton
        v-if="corner.fighters.length > 1"
        :icon="X"
        :label="`Remove ${fighter.name}`"
        @click="field(corner.fighters.toSpliced(index, 1))"
      />
    </FighterRow>
  </section>
</template>

<style scoped>
.corner {
  gap: 6px;
  padding-left: 12px;
  border-left: 4px solid;
}
</style>
