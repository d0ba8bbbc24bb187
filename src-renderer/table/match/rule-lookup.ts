import { inject, provide, ref, type InjectionKey, type Ref } from 'vue';

/** The paragraph at which the match's rulebook is open: '' for its beginning, and null while it is shut. */
const LOOKUP: InjectionKey<Ref<string | null>> = Symbol('rule looked up');

export function provideRuleLookup(): void {
  provide(LOOKUP, ref(null));
}

export function useRuleLookup(): Ref<string | null> {
  return inject(LOOKUP, () => ref(null), true);
}
