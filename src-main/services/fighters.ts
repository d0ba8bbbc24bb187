import { arenaGameOf, checkedProfile } from '@shared/arena/games';
import { read, write } from '../store/database';
import { deleteFighter, fightersFor, putFighter } from '../store/fighters';
import type { Handlers } from './context';

export const fighterHandlers: Handlers<'fighter'> = {
  'fighter.list': ({ db }, { rules }) => read(db, () => fightersFor(db, arenaGameOf(rules).id)),

  'fighter.save': ({ db }, { rules, options, ...fighter }) =>
    write(db, () => {
      const game = arenaGameOf(rules);
      putFighter(db, game.id, { name: fighter.name, profile: checkedProfile(game, fighter, options) });
      return fightersFor(db, game.id);
    }),

  'fighter.delete': ({ db }, { rules, name }) =>
    write(db, () => {
      const { id } = arenaGameOf(rules);
      deleteFighter(db, id, name);
      return fightersFor(db, id);
    }),
};
