import type { OptionValues } from './options';

export interface Scenario<Setup = unknown> {
  id: string;
  rules: string;
  name: string;
  description: string;
  setup: Setup;
  /** It teaches the rules, and is offered first. */
  lesson?: true;
  /** Where it differs from the rule set's defaults. */
  options?: OptionValues;
}

/** A named set of options. */
export interface Preset {
  id: string;
  name: string;
  description: string;
  options: OptionValues;
}
