// His subordinates. Each leads a part of the army, and now and then does as his character prompts.
import type { Dice } from '../../core/dice/dice';
import { columnOf } from '../ground';
import { PERIODS, shoots } from '../periods';
import { OFFICER_CHARACTERS, type Deed, type Officer } from '../record/entries';
import type { Placed, Unit } from '../record/state';
import type { Setup } from '../setup';
import type { Outlook } from './outlook';
import { isFighter } from './situation';

/** An officer leads at least so many units, and there are at most three officers. */
const LEAST_COMMAND = 2;

export function appointOfficers(setup: Setup, army: readonly Placed<Unit>[], dice: Dice): Officer[] {
  const line = army.filter(isFighter).sort((a, b) => columnOf(a.zone) - columnOf(b.zone));
  const count = line.length < 2 * LEAST_COMMAND ? 0 : Math.min(3, Math.floor(line.length / LEAST_COMMAND));
  const names = dice.shuffle(PERIODS[setup.period].officers.filter((name) => name !== setup.commander));
  return dice
    .shuffle(OFFICER_CHARACTERS)
    .slice(0, count)
    .map((character, at) => ({
      name: names[at] ?? '',
      character,
      units: line.filter((_, place) => Math.floor((place * count) / line.length) === at).map(({ id }) => id),
    }));
}

/** What an officer would sooner do than this, and why. Nothing, if the order suits him. */
export function ownIdea(
  { name, character }: Officer,
  it: Outlook,
  deed: Deed,
): { deed: Deed; news: string } | undefined {
  const others = it.within(1).filter(({ id }) => id !== deed.target);
  const verb = shoots(it.style) ? `${it.shoot} them at close range` : `${it.charge} if in reach`;
  if (it.unit.kind === 'guns') return undefined;
  if (character === 'rash' && ['hold', 'rally', 'withdraw', 'flank'].includes(deed.order)) {
    const foe = it.preyAmong(it.within(1));
    const words = foe && `rush at ${it.aimAt(foe)}, and ${verb}`;
    return foe && words
      ? {
          deed: it.go('charge', words, foe.zone, foe),
          news: `${name} is rash, and will wait no longer. He throws ${it.name} forward against orders.`,
        }
      : undefined;
  }
  if (character === 'timid' && ['advance', 'charge', 'flank'].includes(deed.order) && it.within(1).length > 0)
    return {
      deed: it.stay('hold', 'halt, and fight only if attacked'),
      news: `${name} is timid. He is told to go forward with ${it.name}, and finds a reason not to.`,
    };
  if (character === 'slow' && deed.order === 'advance' && deed.aim)
    return {
      deed: it.go('advance', `make only half a move ${it.wayTo(deed.aim)}`, deed.aim, undefined, 0.5),
      news: `${name} is slow. He reads his orders twice, and is late in moving ${it.name}.`,
    };
  const rival =
    character === 'headstrong' && deed.target && deed.order !== 'fight' ? it.preyAmong(others) : undefined;
  return (
    rival && {
      deed: it.go(
        shoots(it.style) ? 'shoot' : 'charge',
        `go for ${it.aimAt(rival)}, and ${verb}`,
        rival.zone,
        rival,
      ),
      news: `${name} is headstrong, and thinks that he knows better. He picks another target for ${it.name}.`,
    }
  );
}
