import { defineStore } from 'pinia';
import { computed, ref } from 'vue';
import { present } from '@shared/core/refusal';
import { isSameGame } from '@shared/kit/rule-sets/version-id';
import { useCatalog } from '../../client/catalog';

/** The game last picked in the sandbox, which its other screens then open on. It follows a user's game to each new version. */
export const useFavouriteRules = defineStore('favourite-rules', () => {
  const picked = ref('');
  const rules = computed({
    get() {
      const games = useCatalog().battleGames;
      return present(games.find(({ id }) => isSameGame(id, picked.value)) ?? games[0], 'rule set').id;
    },
    set: (id) => (picked.value = id),
  });
  return { rules };
});
