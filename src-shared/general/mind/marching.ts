// Orders for a unit that has none of the player's in its zone: it goes where its task says, or waits there.
import { best } from '../../core/totals';
import { columnOf, rowOf, terrainOf, wayBetween, zoneAt, type Zone } from '../ground';
import { isFast, shoots } from '../periods';
import type { Deed } from '../record/entries';
import type { Placed, Unit } from '../record/state';
import type { Decision, Outlook } from './outlook';
import { called } from './situation';

function verbOf({ unit, style, seen }: Outlook): string {
  if (unit.kind === 'armour' || (seen.isModern && unit.kind === 'light-horse')) return 'drive';
  return style === 'shock' || unit.kind === 'light-horse' ? 'ride' : 'advance';
}

function march(it: Outlook, goal: Zone): Deed {
  const { seen, task, style } = it;
  const [verb, way] = [verbOf(it), it.wayTo(goal)];
  const words =
    task.role === 'strike' || task.role === 'seize' || task.role === 'exit'
      ? seen.say(
          `${verb} at full speed ${way}`,
          `push on ${way}, and wait for nobody`,
          `make a full move ${way}${shoots(style) ? ', without stopping to shoot' : ''}`,
        )
      : style === 'skirmish' || style === 'missile'
        ? seen.say(
            `${verb} ${way}, ahead of the line`,
            `scout a full move ${way}, and shoot if anything is in range`,
            `${verb} a full move ${way}, well spread out`,
          )
        : seen.isModern
          ? seen.say(
              `${verb} ${way}, from cover to cover`,
              `${verb} a full move ${way}, well spread out`,
              `${verb} ${way}, ending the move in cover if any is in reach`,
            )
          : seen.say(
              `${verb} a full move ${way}`,
              `${verb} ${way}, keeping level with the line`,
              `${verb} a full move ${way}, in fighting order`,
            );
  return it.go('advance', words, goal);
}

/** Against a unit in the next zone. */
function approach(it: Outlook, foe: Placed<Unit>): Decision {
  const { seen, style, shoot, charge } = it;
  const [them, verb, way] = [it.aimAt(foe), verbOf(it), it.wayTo(foe.zone)];
  const go = (...ways: [string, ...string[]]): Deed => it.go('advance', seen.say(...ways), foe.zone, foe);
  if (!shoots(style))
    return style === 'shock' && seen.hasCover(foe.zone)
      ? go(
          `${verb} ${way}, and ${charge} ${called(foe)} if they are in the open and in reach`,
          `${verb} up to ${seen.place(foe.zone)}, and ${charge} ${called(foe)} only in the open`,
        )
      : go(
          `advance on ${them}, and ${charge} if in reach`,
          `close a full move on ${them}, and ${charge} if in reach`,
          `bear down on ${them}, and ${charge} as soon as the rules allow`,
        );
  if (style === 'skirmish')
    return {
      ...go(
        `${verb} to long range of ${them}, and shoot`,
        `get in range of ${them} and shoot, but do not close`,
      ),
      order: 'skirmish',
    };
  const closing = seen.isModern
    ? go(
        `advance on ${them} from cover to cover, firing if the rules allow`,
        `make a dash for the next cover towards ${them}`,
      )
    : go(
        `advance on ${them}, and halt to shoot once in range`,
        `close on ${them}, and shoot if that brings them in range`,
      );
  // Those who have ground to gain fire and move by turns.
  if (style !== 'missile' && (!seen.isModern || it.turnsAt(['shoot']) > 0 || it.task.role === 'seize'))
    return closing;
  if (seen.styleOf(foe) === 'armour' && style !== 'armour' && !it.killsTanks) return closing;
  return {
    question: `Can ${it.name} ${shoot} ${called(foe)} without moving?`,
    weight: 1.5,
    yes: it.stay('shoot', `halt, and ${shoot} ${them}`, foe),
    no: closing,
    either: {
      ...(seen.isModern ? it.stay('shoot', '', foe) : closing),
      words: seen.say(
        `${shoot} ${them} if there is a shot. If not, ${verb} a full move towards them`,
        `${verb} until there is a shot at ${them}, and then halt and shoot`,
      ),
    },
  };
}

/** Towards a zone, dealing with whatever stands in the next one. */
export function makeFor(it: Outlook, goal: Zone): Decision {
  const foe = it.preyAmong(it.seen.yoursIn(it.stepTo(goal)));
  return foe ? approach(it, foe) : march(it, goal);
}

export function wait(it: Outlook): Deed {
  const { seen, style, unit, task } = it;
  const place = seen.place(unit.zone);
  const foe = it.preyAmong(it.within(1));
  if (foe && shoots(style))
    return it.stay(
      'hold',
      seen.say(
        `hold ${place}, and ${it.shoot} ${it.aimAt(foe)} if in range`,
        `stay put, and ${it.shoot} ${it.aimAt(foe)}, or any nearer target in range`,
      ),
      foe,
    );
  if (foe)
    return it.stay(
      'hold',
      seen.say(
        `hold ${place}, facing ${it.aimAt(foe)}`,
        `stand ready, and ${it.charge} only a unit that comes into ${unit.zone}`,
        `turn to face ${it.aimAt(foe)}, and let them come`,
      ),
    );
  const terrain = terrainOf(seen.ground, unit.zone);
  const isNew = it.turnsAt(['hold']) === 0;
  if (isNew && terrain === 'hill') return it.stay('hold', `form up along the crest of ${place}`);
  if (isNew && seen.hasCover(unit.zone))
    return it.stay(
      'hold',
      isFast(unit.kind) ? `wait behind ${place}` : `line the edge of ${place}, facing your side of the table`,
    );
  return it.stay(
    'hold',
    task.role === 'refused'
      ? seen.say(
          `hang back at ${unit.zone}`,
          `stay at ${unit.zone}, and do not be drawn forward`,
          `face the middle of the table from ${unit.zone}, and guard the flank`,
        )
      : seen.say(
          `hold ${place}`,
          `stand fast at ${unit.zone}, facing your nearest unit`,
          `stay in position at ${unit.zone}`,
        ),
  );
}

/** Straight ahead while your line is in front, and then at whatever is nearest or matters most. */
export function attack(it: Outlook): Decision {
  const { seen, unit, task } = it;
  const { objective } = seen.state.setup;
  const isContested =
    objective !== null && (seen.yoursIn(objective).length > 0 || seen.hisIn(objective).length === 0);
  const lane = zoneAt(columnOf(task.to), Math.max(0, rowOf(unit.zone) - 1));
  if (isContested && wayBetween(unit.zone, objective) < 2 && seen.yoursIn(lane).length === 0)
    return unit.zone === objective ? wait(it) : makeFor(it, objective);
  const isAhead = seen.yours.some(({ zone }) => rowOf(zone) < rowOf(unit.zone));
  const near = it.preyAmong(it.within(1).filter(({ zone }) => rowOf(zone) >= rowOf(unit.zone)));
  if (
    isAhead &&
    !near &&
    (seen.yoursIn(lane).length > 0 || seen.gapAt(unit.zone) > 1 || rowOf(unit.zone) === seen.ground.rows - 1)
  )
    return makeFor(it, lane);
  const foe = it.preyAmong(seen.yours);
  return foe ? makeFor(it, foe.zone) : wait(it);
}

/** Down the edge of the table until it is level with your line, and then in. */
export function outflank(it: Outlook): Decision {
  const { seen, unit, task } = it;
  const nearest = best(seen.yours, ({ zone }) => -wayBetween(zone, unit.zone));
  const next = zoneAt(columnOf(task.to), Math.max(0, rowOf(unit.zone) - 1));
  if (!nearest || rowOf(nearest.zone) >= rowOf(unit.zone)) return attack(it);
  const [edge, way] = [`the ${columnOf(task.to) === 0 ? 'left' : 'right'} edge of the table`, it.wayTo(next)];
  const foe = it.preyAmong(seen.yoursIn(next));
  const words = foe
    ? seen.say(
        `swing wide along ${edge}, to get outside ${it.aimAt(foe)}`,
        `keep to ${edge}, and make for the outer flank of ${it.aimAt(foe)}`,
      )
    : seen.say(
        `${verbOf(it)} at full speed ${way}, keeping near ${edge}`,
        `keep going along ${edge}, ${way}`,
      );
  return it.go('flank', words, next, foe);
}

/** Making for your edge, and off it. */
export function breakOut(it: Outlook): Decision {
  const { seen, unit, task } = it;
  const isAtEdge = rowOf(unit.zone) === 0;
  const goal = zoneAt(columnOf(task.to), Math.max(0, rowOf(unit.zone) - 1));
  const marched = unit.progress + (isFast(unit.kind) ? 1.5 : 1);
  const run = (words: string): Deed =>
    isAtEdge
      ? {
          ...it.stay('exit', words),
          progress: marched,
          zone: marched >= seen.state.setup.crossing ? null : unit.zone,
        }
      : it.go('advance', words, goal);
  const way = isAtEdge ? 'for your table edge, and off it' : it.wayTo(goal);
  const foe = it.preyAmong(it.here);
  if (unit.kind === 'flyers')
    return run(seen.say(`fly over everything, and make ${way}`, `keep flying, at full speed ${way}`));
  if (!foe)
    return isAtEdge ? run(seen.say(`make at full speed ${way}`, `keep going ${way}`)) : march(it, goal);
  const them = called(foe);
  const verb = shoots(it.style) ? it.shoot : it.charge;
  const blocked = it.stay(shoots(it.style) ? 'shoot' : 'charge', `${verb} ${them}, to clear the way`, foe);
  if (unit.kind === 'baggage') return run(`keep clear of ${them}, and make ${way}`);
  if (it.earlier[0]?.target === foe.id && it.earlier[0].fork)
    return it.stay(
      shoots(it.style) ? 'shoot' : 'fight',
      `force a way through ${them}. If they give way, go on towards your edge`,
      foe,
    );
  return {
    question: `Can ${it.name} get past ${them} without a fight?`,
    weight: 5,
    yes: run(`slip past ${them}, and make at full speed ${way}`),
    no: blocked,
    either: {
      ...blocked,
      words: seen.say(
        `slip past ${them} towards your edge if there is a gap. If not, ${verb} them`,
        `make for your edge, and ${verb} ${them} only if they bar the way`,
      ),
    },
  };
}
