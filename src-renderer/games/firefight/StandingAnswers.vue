<script setup lang="ts">
import { DIVES, type Answers, type Man } from '@shared/games/firefight/rules/state';
import { unitsOf } from '@shared/kit/forces';
import { nextInCycle } from '../../table/battle/keyboard';
import type { FirefightControls } from './controls';

const { controls, man } = defineProps<{ controls: FirefightControls; man: Man }>();

const DIVING: Record<Answers['dive'], string> = {
  exposed: 'Dives if exposed',
  always: 'Always dives',
  never: 'Never dives',
};

function answer(change: Partial<Answers>, men: readonly Man[] = [man]): void {
  void controls.give({
    type: 'answer',
    side: man.side,
    men: men.map(({ id }) => id),
    answers: { ...man.answers, ...change },
  });
}

function nextDive(): void {
  answer({ dive: nextInCycle(DIVES, man.answers.dive) });
}

function forAll(): void {
  answer({}, unitsOf(controls.state.value, man.side));
}
</script>

<template>
  <div class="row wrap gap-2" role="group" aria-label="Standing answers">
    <AppButton
      small
      title="Whether he takes the reactions that he wins"
      @click="answer({ fire: !man.answers.fire })"
    >
      {{ man.answers.fire ? 'Fires at will' : 'Holds fire' }}
    </AppButton>
    <AppButton small title="What he does when a man whom he has spotted fires at him" @click="nextDive">
      {{ DIVING[man.answers.dive] }}
    </AppButton>
    <AppButton small title="Give the whole squad these answers" @click="forAll">For all</AppButton>
  </div>
</template>

<style scoped>
.button.small {
  min-height: 24px;
  padding-inline: 6px;
  font-size: 12px;
}
</style>
