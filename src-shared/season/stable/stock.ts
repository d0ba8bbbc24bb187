import type { Dice } from '../../core/dice/dice';
import type { SideId } from '../../core/side';
import { RATINGS, type Rating } from '../../kit/racing';
import type { Member, Season } from '../season';

const NAMES: Record<Rating, string[]> = {
  driver: (
    'Scorpus Diocles Crescens Thallus Fuscus Musclosus Porphyrius Eutyches Polydus Lacerta Felix Incitatus Teres ' +
    'Calpurnianus Epaphroditus Hierocles Gordius Tatianus Mollicius Uranius Faustinus Cresconius Avitus Pontius'
  ).split(' '),
  horses:
    'Andraemon Tuscus Victor Pompeianus Aquilo Hirpinus Passerinus Tigris Volucer Abigeius Lucidus Cotynus'.split(
      ' ',
    ),
  car: 'Fulmen Sagitta Procella Aquila Turbo Fortuna Celeritas Victoria Flamma Hirundo Boreas Aurora'.split(
    ' ',
  ),
};

const ID_LETTERS = [...'abcdefghijklmnopqrstuvwxyz0123456789'];

/** A new, ordinary member of a team's stable, under a name that nobody in `known` has. */
export function newMember(team: SideId, role: Rating, known: readonly Member[], dice: Dice): Member {
  const isFree = (name: string): boolean => !known.some((member) => member.name === name);
  let names = NAMES[role].filter(isFree);
  for (let number = 2; names.length === 0; number++)
    names = NAMES[role].map((name) => `${name} ${number}`).filter(isFree);
  return {
    id: Array.from({ length: 12 }, () => dice.pick(ID_LETTERS)).join(''),
    team,
    role,
    name: dice.pick(names),
    rating: 0,
    experience: 0,
    outFor: 0,
    damaged: false,
    seasons: 0,
    chosen: false,
  };
}

/** Gives each team a driver, horses and a car, where it lacks them. */
export function stockStables(season: Season, dice: Dice, retired: readonly Member[] = []): Season {
  if (!season.stable) return season;
  const members = [...season.members];
  for (const { id } of season.teams) {
    for (const role of RATINGS) {
      if (members.some((member) => member.team === id && member.role === role)) continue;
      members.push(newMember(id, role, [...members, ...retired], dice));
    }
  }
  return { ...season, members };
}
