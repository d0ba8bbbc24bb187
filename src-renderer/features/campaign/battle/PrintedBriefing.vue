<script setup lang="ts">
import { computed } from 'vue';
import type { Front } from '@shared/api/campaigns';
import { termsOf } from '@shared/campaign/battle/front';
import { rulesOf } from '@shared/campaign/rule-sets';
import { draftPicture } from '@shared/sandbox/pictures';
import ScenePicture from '../../../ui/ScenePicture.vue';
import SideBadge from '../../../ui/SideBadge.vue';
import { useCampaign } from '../campaign-store';
import { orderOfBattle } from './order-of-battle';

/** Unseen on screen. While it is mounted, it is all that the window prints. */
const { front } = defineProps<{ front: Front }>();

const store = useCampaign();
const armies = computed(() => orderOfBattle(store.campaign, front));
const table = computed(() => front.scenario?.setup.table);
const options = computed(() =>
  Object.entries(front.scenario?.options ?? {}).map(
    ([name, value]) => `${rulesOf(store.campaign.template)?.options[name]?.label ?? name}: ${String(value)}.`,
  ),
);
</script>

<template>
  <Teleport to="body">
    <article class="printed-briefing">
      <p class="eyebrow">{{ store.campaign.name }}, battle {{ front.battle.number }}</p>
      <h1>{{ front.battle.name }}</h1>
      <p class="prose">{{ front.briefing }}</p>
      <div v-if="front.scenario && table" class="ground">
        <div :style="{ aspectRatio: table.width / table.depth }">
          <ScenePicture :picture="draftPicture(front.scenario)" />
        </div>
        <p>
          <strong>The table</strong> is {{ table.width }}" by {{ table.depth }}", with north at the top.
          <template v-for="{ side, edge, zone } in front.scenario.setup.armies" :key="side.id">
            {{ side.name }} deploy at the {{ edge }} edge, in a zone {{ zone.width }}" by {{ zone.depth }}".
          </template>
          <br /><br /><strong>Victory.</strong> {{ termsOf(front.scenario).join(' ') }}
          <template v-if="options.length > 0"
            ><br /><br /><strong>Options.</strong> {{ options.join(' ') }}</template
          >
        </p>
      </div>
      <table v-for="{ side, lines } in armies" :key="side.id" class="table">
        <thead>
          <tr>
            <th>
              <span class="row"><SideBadge :side="side" :size="18" />{{ side.name }}</span>
            </th>
            <th class="box">Lost</th>
            <th class="box">Foes broken</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="{ id, name, about, ratings, isHero } in lines" :key="id">
            <td>
              <strong>{{ name }}</strong> {{ about }}<br />
              <span class="soft">{{
                ratings.map(({ label, value }) => `${label} ${value}`).join(' · ')
              }}</span>
            </td>
            <td v-if="isHero" colspan="2" class="box">☐ Fell</td>
            <template v-else
              ><td class="box" />
              <td class="box"
            /></template>
          </tr>
        </tbody>
      </table>
    </article>
  </Teleport>
</template>

<style>
.printed-briefing {
  display: none;
}
@media print {
  :is(html, body):has(.printed-briefing) {
    height: auto;
    overflow: visible !important;
    background: white;
    color-scheme: light;
  }
  body:has(.printed-briefing) > :not(.printed-briefing) {
    display: none;
  }
  .printed-briefing {
    display: grid;
    gap: 8px;
    color: black;
    font-size: 11px;
    print-color-adjust: exact;
  }
}
</style>

<style scoped>
.ground {
  display: grid;
  grid-template-columns: 3fr 2fr;
  align-items: start;
  gap: 14px;
}
.ground > div {
  display: grid;
  overflow: hidden;
}
.table td {
  padding: 2px 8px;
}
tr {
  break-inside: avoid;
}
.box {
  width: 56px;
  border-left: 1px solid var(--line);
}
</style>
