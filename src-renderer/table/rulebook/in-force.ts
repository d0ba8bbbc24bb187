import { computed, inject, provide, type ComputedRef, type InjectionKey } from 'vue';
import type { OptionValues } from '@shared/core/options';

const OPTIONS: InjectionKey<ComputedRef<OptionValues>> = Symbol('options in force');

/** Every paragraph below this screen shows these numbers. */
export function provideOptionsInForce(options: () => OptionValues): void {
  provide(OPTIONS, computed(options));
}

export function useOptionsInForce(): ComputedRef<OptionValues> {
  return inject(OPTIONS, () => computed(() => ({})), true);
}
