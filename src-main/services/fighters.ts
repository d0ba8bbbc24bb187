import { isDeepStrictEqual } from 'node:util';
import { Refused } from '@shared/core/refusal';
import { checkedProfile } from '@shared/kit/rule-sets/arena-games';
import type { ArenaGame } from '@shared/kit/rule-sets/catalog';
import { binPiece } from '../store/bin';
import { read, type Database } from '../store/database';
import { deleteFighter, fighterNamed, fightersFor, putFighter } from '../store/fighters';
import { writing, type Handlers } from './context';

function binFighter(db: Database, game: ArenaGame, name: string): void {
  const fighter = fighterNamed(db, game.id, name);
  if (!fighter) throw new Refused('not-found', `You have no fighter called ${name}.`);
  const content = { ...fighter, rules: game.id };
  binPiece(db, { kind: 'fighter', name: fighter.name, summary: `For ${game.name}`, from: null, content });
  deleteFighter(db, game.id, name);
}

export const fighterHandlers: Handlers<'fighter'> = {
  'fighter.list': ({ db, catalog }, { rules }) =>
    read(db, () => fightersFor(db, catalog.arenaGame(rules).id)),

  'fighter.save': writing(({ db, catalog }, { rules, options, replace, ...fighter }) => {
    const game = catalog.arenaGame(rules);
    const profile = checkedProfile(game, fighter, options);
    const namesake = fighterNamed(db, game.id, fighter.name);
    if (namesake && !isDeepStrictEqual(namesake.profile, profile)) {
      if (!replace)
        throw new Refused('name-taken', `You already have another fighter called ${namesake.name}.`);
      binFighter(db, game, namesake.name);
    }
    putFighter(db, game.id, { name: fighter.name, profile });
    return fightersFor(db, game.id);
  }),

  'fighter.delete': writing(({ db, catalog }, { rules, name }) => {
    const game = catalog.arenaGame(rules);
    binFighter(db, game, name);
    return fightersFor(db, game.id);
  }),
};
