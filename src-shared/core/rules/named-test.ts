import type { Dice } from '../dice/dice';
import type { OptionsOf, OptionTable, OptionValues } from '../options';

/** A test that stands alone, for `odds`. It calls the same functions as play does. */
export interface NamedTest<Table extends OptionTable = OptionTable> {
  description: string;
  parameters: Table;
  run(
    parameters: OptionsOf<Table>,
    dice: Dice,
    options?: OptionValues,
  ): Record<string, string | number | boolean>;
}

/** Infers the types of a test's parameters from their table. */
export function namedTest<Table extends OptionTable>(test: NamedTest<Table>): NamedTest {
  return test as NamedTest;
}
