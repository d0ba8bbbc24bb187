<script setup lang="ts">
import { PencilRuler } from '@lucide/vue';
import { computed, reactive, ref } from 'vue';
import { useRouter } from 'vue-router';
import { listed } from '@shared/core/words';
import { draftRules } from '@shared/designer/draft-rules';
import { FIGHTS } from '@shared/designer/starters/fights';
import { PERIODS } from '@shared/designer/starters/periods';
import { FIRST_ANSWERS, GROUNDS, MORALES, ORDERS, starterText } from '@shared/designer/starters/starter';
import { isWritten } from '@shared/engine/compile';
import { gameInWords } from '@shared/own-games/written';
import { ask } from '../../../client/ask';
import { useCatalog } from '../../../client/catalog';
import { pathOf } from '../../../items/items';
import { useAttempt } from '../../../ui/attempt';
import PageFrame from '../../../ui/PageFrame.vue';
import TablePicture from '../TablePicture.vue';
import AnswerChoice from './AnswerChoice.vue';

const router = useRouter();
const { attempt, working, problem } = useAttempt();
const answers = reactive({ ...FIRST_ANSWERS });
const name = ref('');
const text = computed(() => starterText(answers));
const rules = computed(() => draftRules(text.value));

const shelf = useCatalog().ruleSets.flatMap((rules) => {
  const text = useCatalog().textOf(rules.id);
  return text !== undefined && isWritten(rules) ? [{ rules, text }] : [];
});

function begin(from: string, usualName: string): Promise<boolean> {
  return attempt(async () =>
    router.push(pathOf(await ask('design.create', { text: from, name: name.value.trim() || usualName }))),
  );
}
</script>

<template>
  <PageFrame :width="1180">
    <header>
      <h1>Design a game</h1>
      <p class="soft">
        Answer a few questions, and you have a whole game to play and to change. No answer is final.
      </p>
    </header>
    <p v-if="problem" class="problem" role="alert">{{ problem }}</p>
    <form
      class="card columns gap-20"
      novalidate
      aria-label="Questions"
      @submit.prevent="begin(text, 'My game')"
    >
      <div class="stack">
        <label class="field"
          ><span>What is it called?</span><input v-model="name" placeholder="My game" maxlength="90"
        /></label>
        <AnswerChoice v-model="answers.period" question="Who is fighting?" :answers="PERIODS" />
        <AnswerChoice v-model="answers.ground" question="On what ground?" :answers="GROUNDS" />
        <AnswerChoice v-model="answers.order" question="Who acts when?" :answers="ORDERS" />
        <AnswerChoice v-model="answers.fight" question="How is a fight settled?" :answers="FIGHTS" />
        <AnswerChoice
          v-model="answers.morale"
          question="What do troops do when they are hurt?"
          :answers="MORALES"
        />
      </div>
      <div class="stack gap-8">
        <TablePicture :rules label="The table of this game" />
        <p class="soft small centred">{{ listed(rules.game.troops.map((troop) => troop.name)) }}</p>
        <AppButton type="submit" primary large :icon="PencilRuler" :disabled="working" data-once
          >Make this game</AppButton
        >
      </div>
    </form>
    <h2>Or change a copy of another game</h2>
    <div class="tiles">
      <button
        v-for="(game, index) in shelf"
        :key="index"
        type="button"
        class="card tile"
        :aria-label="`Start from ${game.rules.name}`"
        data-once
        @click="begin(game.text, `My ${game.rules.name}`.slice(0, 90))"
      >
        <TablePicture :rules="game.rules" cover />
        <span class="words stack gap-2">
          <span class="proper-name clip">{{ game.rules.name }}</span>
          <span class="soft small">{{ gameInWords(game.rules.game) }}</span>
        </span>
      </button>
    </div>
  </PageFrame>
</template>

<style scoped>
.columns {
  --aside: 430px;
}
input {
  max-width: 360px;
}
</style>
