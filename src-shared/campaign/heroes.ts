import { armyOf, strengthOf, type Campaign, type Hero, type Unit } from './campaign';
import type { Chain } from './chain';
import { rungOf, type Tables } from './tables';

/** From 1. */
export function levelOf({ levels }: Tables, experience: number): number {
  return rungOf(levels, experience) + 1;
}

/** His level, with what his traits add and his wounds take away. */
export function commandOf(tables: Tables, { experience, wounds, traits }: Hero): number {
  const marked = [...wounds, ...traits].reduce((sum, { command }) => sum + command, 0);
  return Math.max(0, levelOf(tables, experience) + marked);
}

/** The hero rides with the senior unit that is above half strength, or failing that the senior one left. */
export function escortOf(campaign: Campaign): Unit | undefined {
  const army = armyOf(campaign);
  return army.find(({ id, fullStrength }) => strengthOf(campaign, id) * 2 > fullStrength) ?? army[0];
}

/** The hero at this place in the line of succession. An heir takes the traits, and half the experience. */
export function heroAt(chain: Chain, place: number, forebear?: Hero): Hero | null {
  const named = chain.heroes[place];
  if (!named) return null;
  return {
    ...named,
    side: chain.side.id,
    status: 'fit',
    experience: Math.floor((forebear?.experience ?? 0) / 2),
    wounds: [],
    traits: forebear?.traits ?? [],
  };
}
