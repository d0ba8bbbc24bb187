import { frontToBack, type Pack } from '../../racing/pack';
import { several } from './phrases';

export function lengths(count: number): string {
  return count === 1 ? 'a length' : several(count, 'length');
}

/** "by two lengths". It is for a finished race with one winner, and somebody behind him. */
export function marginInWords(pack: Pack): string {
  const [first, second] = frontToBack(pack);
  const gap = (first?.row ?? 0) - (second?.row ?? 0);
  return gap === 0 ? 'by a nose' : `by ${lengths(gap)}`;
}

/** The leg "Lap 2, far turn" is "in the far turn of lap 2". */
export function whereIn({ title }: { title: string }): string {
  const [, lap, part = title] = /^(?:Lap (\d+), )?([^,]+)/.exec(title) ?? [];
  const name = part.toLowerCase();
  return `${/^(end|start) of/.test(name) ? 'at' : name.endsWith('straight') ? 'on' : 'in'} the ${name}${lap ? ` of lap ${lap}` : ''}`;
}
