import { decimal, wholeNumber, type Option } from './options';

export function countOption(
  label: string,
  description: string,
  value: number,
  min: number,
  max: number,
): Option<number> {
  return wholeNumber({ label, description, default: value, min, max });
}

export function inchesOption(
  label: string,
  description: string,
  value: number,
  min: number = 1,
): Option<number> {
  return decimal({ label, description, default: value, min, max: 72 });
}

/** `of` finishes "The share of its ...". */
export function breakingPoint(of: string): Option<number> {
  return decimal({
    label: 'Breaking point',
    description: `The share of its ${of} when an army breaks.`,
    default: 0.5,
    min: 0.05,
    max: 1,
  });
}

export function turnLimit(turns: number): Option<number> {
  return countOption('Turn limit', 'The last turn, unless the scenario sets an earlier one.', turns, 1, 200);
}
