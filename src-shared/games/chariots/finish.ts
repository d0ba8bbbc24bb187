import type { Dice } from '../../core/dice/dice';
import type { Outcome } from '../../core/rules/rules';
import { finish, raceOutcome } from '../../racing/finish';
import { homeLeg } from './course';
import type { Race, RaceEvent } from './race';
import { tagsOf } from './rolls';

export function crossTheLine(race: Race, dice: Dice): RaceEvent {
  return finish(race, (chariot) =>
    dice.roll({
      name: 'chariots.roll-off',
      side: chariot.id,
      roller: chariot.id,
      tags: tagsOf(race, chariot, dice),
    }),
  );
}

export function outcomeOf(race: Race): Outcome {
  return raceOutcome(race, Math.min(race.leg, homeLeg(race.options)) + 1);
}
