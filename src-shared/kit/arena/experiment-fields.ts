import { fieldsOf } from '../../core/fields';
import type { Cell, OptionTable } from '../../core/options';
import type { Adjustable } from '../playtest';
import type { BoutSetup } from './fighters';

/** Each field of each fighter's form, for an experiment to turn. */
export function fighterDials<Setup extends BoutSetup>(form: OptionTable, setup: Setup): Adjustable<Setup>[] {
  return setup.corners
    .flatMap(({ fighters }) => fighters)
    .flatMap((fighter) =>
      fieldsOf(form).map((option) => ({
        id: `${fighter.id}.${option.key}`,
        group: fighter.name,
        option,
        value: fighter.profile[option.key] ?? (option.default as Cell),
        turned(value: Cell) {
          const changed = { ...fighter, profile: { ...fighter.profile, [option.key]: value } };
          const corners = setup.corners.map((corner) => ({
            ...corner,
            fighters: corner.fighters.map((one) => (one === fighter ? changed : one)),
          }));
          return { ...setup, corners };
        },
      })),
    );
}
