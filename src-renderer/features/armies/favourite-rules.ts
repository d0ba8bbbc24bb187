import { defineStore } from 'pinia';
import { ref } from 'vue';
import { present } from '@shared/core/refusal';
import { useCatalog } from '../../client/catalog';

/** The rule set last picked in the sandbox, which its other screens then open on. */
export const useFavouriteRules = defineStore('favourite-rules', () => ({
  rules: ref(present(useCatalog().battleGames[0], 'rule set').id),
}));
