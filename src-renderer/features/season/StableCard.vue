<script setup lang="ts">
import { Coins } from '@lucide/vue';
import { computed } from 'vue';
import { counted, signed } from '@shared/core/words';
import type { Member, Team } from '@shared/season/season';
import { driverFor, effectiveRating, treasuryOf } from '@shared/season/stable/condition';
import { offersFor, type StableOffer } from '@shared/season/stable/market';
import { BEST_RATING } from '@shared/season/stable/rules';
import { denarii } from '@shared/season/standings';
import RuleTerm from '../../table/rulebook/RuleTerm.vue';
import NameField from '../../ui/NameField.vue';
import SideBadge from '../../ui/SideBadge.vue';
import DriverTag from './DriverTag.vue';
import { useSeason } from './season-store';

const { team, stable } = defineProps<{ team: Team; stable: readonly Member[] }>();

const ROLES: Member['role'][] = ['driver', 'horses', 'car'];
const VERBS = { driver: 'Coach', horses: 'Train', car: 'Rebuild' };

const store = useSeason();
const treasury = computed(() => treasuryOf(store.season, team.id));
const offers = computed(() => offersFor(store.season, team.id, stable));
const hire = computed(() => offers.value.find(({ what }) => what === 'hire'));
const driver = computed(() => driverFor(stable, team.id));
const rows = computed(() =>
  ROLES.flatMap((role) => stable.filter((member) => member.team === team.id && member.role === role)).map(
    (member) => ({
      member,
      rating: effectiveRating(member),
      offer: offers.value.find((offer) => offer.member === member.id),
    }),
  ),
);

function buy({ what, member }: StableOffer): Promise<void> {
  return store.change({ type: 'buy', team: team.id, what, member });
}
</script>

<template>
  <section
    class="card stack stable"
    :style="{ borderTopColor: team.colour }"
    :aria-label="`Stable of ${team.name}`"
  >
    <div class="row">
      <SideBadge :side="team" :size="28" />
      <h2 class="grow clip">{{ team.name }}</h2>
      <AppButton v-if="hire" quiet small :disabled="hire.price > treasury" data-once @click="buy(hire)">
        Hire a driver for {{ hire.price }}
      </AppButton>
      <span class="chip treasury" :class="treasury < 0 ? 'bad' : 'gold'"
        ><Coins :size="14" />{{ denarii(Math.abs(treasury)) }}
        {{ treasury < 0 ? 'in debt' : 'to spend' }}</span
      >
    </div>
    <template v-for="{ member, rating, offer } in rows" :key="member.id"
      ><div class="row member">
        <RuleTerm class="eyebrow role" :rules="store.rules" rule="quality">{{ member.role }}</RuleTerm>
        <span class="chip rating" :class="{ good: rating > 0, bad: rating < 0 }">{{ signed(rating) }}</span>
        <NameField
          class="grow name"
          :name="member.name"
          :rename="(name) => store.change({ type: 'renameMember', member: member.id, name })"
        />
        <span v-if="member.damaged" class="chip bad">damaged</span>
        <template v-if="member.role === 'driver'">
          <span v-if="!member.age" class="soft small figure">experience {{ member.experience }}</span>
          <span v-if="member.outFor > 0" class="chip bad">out for {{ counted(member.outFor, 'race') }}</span>
          <span v-else-if="member.id === driver?.id" class="chip good">drives</span>
          <button
            v-else
            type="button"
            class="link small"
            :aria-label="`Enter ${member.name}`"
            @click="store.change({ type: 'chooseDriver', member: member.id })"
          >
            Enter him
          </button>
        </template>
        <AppButton
          v-if="offer"
          small
          class="offer"
          :disabled="offer.price > treasury"
          data-once
          @click="buy(offer)"
        >
          {{ offer.what === 'repair' ? 'Repair' : `${VERBS[member.role]} to ${signed(member.rating + 1)}` }}
          for {{ offer.price }}
        </AppButton>
        <span v-else class="soft small offer">{{
          member.rating < BEST_RATING ? 'Barred this season' : 'The best there is'
        }}</span>
      </div>
      <p v-if="member.age" class="row gap-6 soft small character">
        Aged {{ member.age }}, with experience {{ member.experience
        }}<DriverTag :season="store.season" :driver="member" /></p
    ></template>
    <p v-if="!driver" class="small soft">No driver is fit, so a stable hand will drive, at −1.</p>
  </section>
</template>

<style scoped>
.stable {
  gap: 2px;
  padding: 10px 14px;
  border-top-width: 4px;
}
.stable > :first-child {
  margin-bottom: 4px;
}
.treasury {
  font-size: 13px;
  line-height: 22px;
}
.role {
  width: 56px;
}
.rating {
  justify-content: center;
  width: 32px;
}
.name {
  font-weight: 600;
}
.name:not(:hover, :focus) {
  border-color: transparent;
  background: none;
}
.character {
  margin: -6px 0 0 114px;
}
.offer {
  width: 150px;
  text-align: center;
}
</style>
