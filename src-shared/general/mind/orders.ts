// What one unit is to do this turn.
import { columnOf, rowOf, zoneAt, zonesAround, type Zone } from '../ground';
import type { Deed } from '../record/entries';
import { shareLeft } from '../record/state';
import { fight, standFast } from './fighting';
import { attack, breakOut, makeFor, outflank, wait } from './marching';
import { unasked, type Decision, type Outlook } from './outlook';
import { called, powerOf } from './situation';
import { bombard, keepSafe, lead, retreat, swoop } from './supporting';

/** The share of a unit at which each kind of commander takes it out of the line. */
const SPENT = { bold: 0.2, cunning: 0.34, wary: 0.45 };
/** The share that it must lose in one turn for him to wonder if it is shaken. */
const MAULED = 0.25;
/** The odds in a zone at which he gives it up. */
const HOPELESS = { bold: Infinity, cunning: 3, wary: 2.2 };

function pullOut(it: Outlook): Deed | undefined {
  const { seen, unit, task, here } = it;
  if (unit.kind === 'guns' || (task.role === 'seize' && task.to === unit.zone)) return undefined;
  const isSpent = shareLeft(unit) <= SPENT[seen.character];
  const isOutnumbered = powerOf(here) > HOPELESS[seen.character] * powerOf(seen.hisIn(unit.zone));
  const isDriven = task.role === 'harass' && it.turnsAt(['skirmish', 'shoot']) >= 2;
  const [refuge, foe] = [seen.refugeFrom(unit.zone), it.preyAmong(here)];
  if (refuge && foe && (isSpent || isDriven || (isOutnumbered && task.role !== 'seize'))) {
    const way = it.wayTo(refuge);
    const words = isSpent
      ? seen.say(
          `break off from ${called(foe)} if the rules allow, and fall back ${way}`,
          `get out of the fight, and retire a full move ${way}`,
        )
      : seen.say(
          `give ground ${way}, still facing ${called(foe)}`,
          `fall back a full move ${way}, and turn to face ${called(foe)}`,
        );
    return it.go('withdraw', words, refuge, undefined, 2);
  }
  if (!isSpent || foe || seen.his.every((friend) => shareLeft(friend) <= SPENT[seen.character]))
    return undefined;
  if (it.earlier.filter(({ order }) => order === 'rally').length >= 2) return wait(it);
  return it.stay(
    'rally',
    seen.say(
      `rally at ${unit.zone}, and fight only if attacked`,
      `keep out of the fight at ${unit.zone}, and recover if the rules allow`,
    ),
  );
}

/** A zone beside its own in which friends are outnumbered. It goes there only if nothing faces it. */
function troubleNear({ seen, unit, style }: Outlook): Zone | undefined {
  const isFaced =
    seen.yoursIn(zoneAt(columnOf(unit.zone), rowOf(unit.zone) - 1)).length >= seen.hisIn(unit.zone).length;
  if (isFaced || style === 'missile') return undefined;
  return zonesAround(seen.ground, unit.zone).find(
    (zone) => seen.hisIn(zone).length > 0 && powerOf(seen.yoursIn(zone)) > powerOf(seen.hisIn(zone)),
  );
}

function byTask(it: Outlook): Decision {
  const { seen, unit, task, style } = it;
  if (task.role === 'exit') return breakOut(it);
  if (style === 'leader') return lead(it);
  if (style === 'baggage') return keepSafe(it);
  const away = pullOut(it);
  if (away) return away;
  const waits = ['post', 'refused', 'seize'].includes(task.role);
  if (style === 'flyer' && (!waits || seen.gapAt(unit.zone) <= 1)) return swoop(it);
  const foe = it.preyAmong(it.here);
  // Horse that cannot get at troops in cover look for others who are in the open.
  const isBaulked =
    style === 'shock' &&
    !waits &&
    seen.hasCover(unit.zone) &&
    it.earlier.slice(0, 2).some(({ order }) => order === 'hold');
  const exposed = isBaulked
    ? it.preyAmong(it.within(1).filter(({ zone }) => !seen.hasCover(zone)))
    : undefined;
  if (exposed) return makeFor(it, exposed.zone);
  const isHis = task.role !== 'seize' || seen.state.turns.at(-1)?.held.includes(unit.zone);
  if (foe) return waits && isHis && unit.zone === task.to ? standFast(it, foe) : fight(it, foe);
  if (style === 'guns') return bombard(it);
  const trouble = task.role === 'post' ? troubleNear(it) : undefined;
  if (trouble) return makeFor(it, trouble);
  if (waits) return unit.zone === task.to ? wait(it) : makeFor(it, task.to);
  return task.role === 'wing' ? outflank(it) : attack(it);
}

export function decide(it: Outlook): Decision {
  const { seen, unit } = it;
  if (seen.state.plan.stage === 'quit') return retreat(it);
  const decision = byTask(it);
  const usual = unasked(decision);
  const had = seen.state.atOrders.find(({ id }) => id === unit.id)?.strength ?? unit.strength;
  const lost = (had - unit.strength) / unit.fullStrength;
  if (lost < MAULED || usual.order === 'withdraw' || usual.order === 'rally' || seen.character === 'bold')
    return decision;
  return {
    question: `Have the losses shaken, pinned or disordered ${it.name}?`,
    weight: 3 + 4 * lost,
    yes: it.stay('rally', 'rally on the spot, and fight only if already in contact'),
    no: usual,
    either: usual.words.includes('. ')
      ? usual
      : { ...usual, words: `${usual.words}. If shaken, rally instead` },
  };
}
