import type { Dice } from '../../core/dice/dice';
import { HUMAN } from '../../core/match/record';
import type { SideId } from '../../core/side';
import { TEMPERAMENTS } from '../../core/temperament';
import { best } from '../../core/totals';
import { RATINGS, type Rating } from '../../kit/racing';
import type { Member, Season } from '../season';
import { AGES } from './rules';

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

/** Gives each driver of a storyline an age and the style that is rarest among the rivals, where he lacks them. Those who come later are young. */
export function withCharacters(season: Season, dice: Dice): Season {
  if (!season.storyline) return season;
  const oldest =
    season.members.some(({ age }) => age) || season.storyline.winter.length > 0
      ? AGES.oldestNovice
      : AGES.retiringFrom - 1;
  const ages = Array.from({ length: oldest - AGES.youngest + 1 }, (_, at) => AGES.youngest + at);
  const rivals = new Set(season.teams.flatMap(({ id, player }) => (player === HUMAN ? [] : [id])));
  const members = [...season.members];
  members.forEach((member, at) => {
    if (member.role !== 'driver' || member.age !== undefined) return;
    const style = best(
      dice.shuffle(TEMPERAMENTS),
      (it) => -members.filter(({ team, style }) => style === it && rivals.has(team)).length,
    );
    members[at] = { ...member, age: dice.pick(ages), style };
  });
  return { ...season, members };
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
  return withCharacters({ ...season, members }, dice);
}
