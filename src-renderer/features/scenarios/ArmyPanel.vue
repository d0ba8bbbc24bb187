<script setup lang="ts">
import { AlignHorizontalDistributeCenter, Plus } from '@lucide/vue';
import { computed, ref } from 'vue';
import type { Livery } from '@shared/core/side';
import type { Entry } from '@shared/kit/armoury';
import { unitWords } from '@shared/kit/tabletop';
import { linedUp, withList, withRecruit } from '@shared/sandbox/army-edits';
import { BOTH, wholeArmy, withArmy } from '@shared/sandbox/draft';
import { withEdge, withZone } from '@shared/sandbox/edits';
import { worthOf } from '@shared/sandbox/roster';
import { areaOfSpan, spanOf } from '@shared/space/cell-spans';
import { GRID_SIDE } from '@shared/space/grid';
import { useCatalog } from '../../client/catalog';
import ChoiceField from '../../ui/ChoiceField.vue';
import LiveryPicker from '../../ui/LiveryPicker.vue';
import NumberField from '../../ui/NumberField.vue';
import SideBadge from '../../ui/SideBadge.vue';
import TextField from '../../ui/TextField.vue';
import ArmySelect from '../armies/ArmySelect.vue';
import { armiesOnOffer, useOwnArmies } from '../armies/own-armies';
import TroopGallery from '../armies/TroopGallery.vue';
import UnitPicture from '../armies/UnitPicture.vue';
import { CELL_SUFFIXES, EDGE_CHOICES } from './choices';
import { useScenarioEditor } from './editor';
import LengthField from './LengthField.vue';
import PartRow from './PartRow.vue';

const ZONE_FIELDS = [
  ['x', 'From west'],
  ['y', 'From north'],
  ['width', 'Zone width'],
  ['depth', 'Zone depth'],
] as const;

const catalog = useCatalog();
const { rules, armoury, setup, army: index, change, choose } = useScenarioEditor();
const own = useOwnArmies();
const adding = ref(false);
const army = computed(() => setup.value.armies[index.value]);
const grid = computed(() => setup.value.table.grid);
const groups = computed(() => [
  { wave: null, units: army.value.units },
  ...(army.value.reinforcements ?? []).map(({ turn, edge, units }, at) => ({
    wave: { index: at, title: `Turn ${turn}, from the ${edge ?? army.value.edge}` },
    units,
  })),
]);

function setLivery(look: Partial<Livery>): void {
  change(withArmy(setup.value, index.value, { side: { ...army.value.side, ...look } }));
}

function add(troop: Entry): void {
  adding.value = false;
  change(withRecruit(armoury, setup.value, index.value, troop)[0]);
}
</script>

<template>
  <div class="stack">
    <div class="sides halves gap-2" role="group" aria-label="Army">
      <button
        v-for="at in BOTH"
        :key="at"
        type="button"
        class="row"
        :aria-pressed="at === index"
        @click="choose({ kind: 'zone', army: at })"
      >
        <SideBadge :side="setup.armies[at].side" :size="24" />
        <span class="grow">
          <strong class="clip">{{ setup.armies[at].side.name }}</strong>
          <span class="soft small">Worth {{ worthOf(armoury, wholeArmy(setup.armies[at])) }}</span>
        </span>
      </button>
    </div>
    <div class="row">
      <ArmySelect
        class="grow"
        label="Take an army"
        :prompt="wholeArmy(army).length > 0 ? 'Take another army…' : 'Take an army…'"
        :armies="armiesOnOffer(rules, own)"
        @pick="change(withList(armoury, setup, index, $event.list))"
      />
      <AppButton :icon="Plus" @click="adding = true">
        Add a {{ unitWords(catalog.ruleSet(rules))[0] }}
      </AppButton>
    </div>
    <details>
      <summary class="link">Name, colours, edge and zone</summary>
      <div class="fields">
        <div class="row whole name">
          <LiveryPicker :side="army.side" @change="setLivery" />
          <TextField
            class="grow"
            label="Name of the side"
            :value="army.side.name"
            @change="setLivery({ name: $event })"
          />
          <ChoiceField
            label="Home edge"
            :value="army.edge"
            :choices="EDGE_CHOICES"
            @change="change(withEdge(setup, index, $event))"
          />
        </div>
        <template v-if="grid">
          <NumberField
            v-for="[key, label] in ZONE_FIELDS"
            :key
            :label
            :value="spanOf(grid, army.zone)[key]"
            :max="GRID_SIDE.max"
            :suffix="CELL_SUFFIXES[grid.kind]"
            @change="
              change(withZone(setup, index, areaOfSpan(grid, { ...spanOf(grid, army.zone), [key]: $event })))
            "
          />
        </template>
        <LengthField
          v-for="[key, label] in ZONE_FIELDS"
          v-else
          :key
          :label
          :value="army.zone[key]"
          :min="0"
          :max="240"
          @change="change(withZone(setup, index, { ...army.zone, [key]: $event }))"
        />
      </div>
    </details>
    <AppButton
      v-if="army.units.some(({ at }) => at)"
      small
      :icon="AlignHorizontalDistributeCenter"
      @click="change(linedUp(setup, index))"
    >
      Draw them up in line again
    </AppButton>
    <ul aria-label="Units">
      <template v-for="({ wave, units }, at) in groups" :key="at">
        <PartRow
          v-if="wave"
          class="wave"
          :part="{ kind: 'wave', army: index, index: wave.index }"
          title="Reinforcements"
          :text="wave.title"
        />
        <PartRow
          v-for="unit in units"
          :key="unit.id"
          :part="{ kind: 'unit', id: unit.id }"
          :title="unit.name"
          :text="armoury.summary(unit)"
        >
          <UnitPicture :rules :entry="unit" :livery="army.side" class="figures" />
        </PartRow>
      </template>
    </ul>
    <TroopGallery v-if="adding" :rules :livery="army.side" @pick="add" @close="adding = false" />
  </div>
</template>

<style scoped>
.sides {
  padding: 2px;
  border-radius: var(--radius);
  background: var(--sunken);
}
.sides button {
  padding: 4px 8px;
  border-radius: 5px;
  line-height: 1.25;
}
.sides button[aria-pressed='true'] {
  background: var(--raised);
  box-shadow: 0 0 0 1px var(--line-strong);
}
.name {
  align-items: end;
  margin-top: 8px;
}
.figures {
  width: 44px;
  height: 34px;
}
.wave {
  margin-top: 6px;
  padding-top: 4px;
  border-top: 1px solid var(--line);
}
</style>
