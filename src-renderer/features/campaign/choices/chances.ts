import { percent } from '@shared/core/words';

/** "1 to 3 (50%)", for a die roll of `on` or less. */
export function rollsInWords(on: number): string {
  return `${['1', '1 or 2'][on - 1] ?? `1 to ${on}`} (${percent(on / 6)})`;
}

export const RISKS = [1, 2, 3, 4, 5].map((on) => ({ value: on, label: `On ${rollsInWords(on)}` }));
