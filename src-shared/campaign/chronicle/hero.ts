import { listed, within } from '../../core/words';
import type { HeroFate } from '../record/battle-record';
import { heroOf, type Campaign } from '../record/campaign';

function lowered(name: string): string {
  return name.charAt(0).toLowerCase() + name.slice(1);
}

function fateInWords(name: string, { fate, marks }: HeroFate): string {
  switch (fate) {
    case 'unhurt':
      return '';
    case 'rested':
      return `${name} heard the battle from a sickbed, and was up again by evening.`;
    case 'dead':
      return `${name} fell, and did not rise.`;
    case 'captured':
      return `${name} was dragged from under the dead, and led away a captive.`;
    case 'wounded':
      return `${name} fell, and lived, with ${lowered(marks.find(({ kind }) => kind === 'wound')?.name ?? 'a scar')} to remember it by.`;
    case 'absent':
      return `${name} was carried from the field, too badly hurt to fight again soon.`;
    case 'recovered':
      return `${name} was struck down, but it was only a stunning blow.`;
    case 'hardened':
      return `${name} was given up for dead, and walked into camp at dawn.`;
  }
}

/** Empty for a hero to whom nothing happened. */
export function heroInWords(campaign: Campaign, fate: HeroFate): string {
  const { name } = heroOf(campaign, fate.hero);
  const told = (kind: string): string =>
    listed(fate.marks.filter((mark) => mark.kind === kind).map((mark) => `“${mark.name}”`));
  const gains = [
    fate.level && `rose to level ${fate.level}`,
    told('trait') && `gained the trait ${told('trait')}`,
  ];
  return [
    fateInWords(name, fate),
    gains.some(Boolean) && `${name} ${gains.filter(Boolean).join(' and ')}.`,
    told('curse') && `A curse fell on ${within(name)}: ${told('curse')}.`,
  ]
    .filter(Boolean)
    .join(' ');
}
