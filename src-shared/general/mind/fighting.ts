// Orders for a unit that shares a zone with the player's. None needs a distance or a die, so any rules can carry it out.
import { terrainOf } from '../ground';
import { isFast, type Style } from '../periods';
import type { Deed } from '../record/entries';
import { shareLeft, type Placed, type Unit } from '../record/state';
import type { Decision, Outlook } from './outlook';
import { called, isFighter } from './situation';

type Fighting = (it: Outlook, foe: Placed<Unit>) => Decision;

const SOFT: readonly Style[] = ['guns', 'missile', 'skirmish', 'baggage', 'leader'];

function goIn(it: Outlook, foe: Placed<Unit>): Deed {
  const [them, { charge, seen }] = [called(foe), it];
  const words = it.isTaken(foe)
    ? seen.say(
        `join the attack on ${them}, against a flank if there is room`,
        `make for the flank of ${them}, and ${charge} as soon as that is in reach`,
      )
    : seen.say(
        `${charge} ${them}, or close a full move if out of reach`,
        `go straight for ${them}, and ${charge} if in reach`,
        `close on ${them} by the shortest way, and ${charge} if in reach`,
      );
  return it.stay('charge', words, foe);
}

function fightOn(it: Outlook, foe: Placed<Unit>): Deed {
  const them = called(foe);
  const isWinning = shareLeft(it.unit) > shareLeft(foe);
  const words = isWinning
    ? it.seen.say(
        `press ${them} hard, and follow up any retreat. If not in contact, ${it.charge}`,
        `finish ${them} off. Fight on, or ${it.charge} if not in contact`,
        `give ${them} no rest. Stay in contact or ${it.charge} again, and pursue`,
      )
    : it.seen.say(
        `fight on against ${them}, but do not follow up. If not in contact, ${it.charge}`,
        `keep ${them} busy. Fight on, or ${it.charge} if not in contact`,
        `stay in the fight with ${them}, or ${it.charge} again. Do not pursue`,
      );
  return it.stay('fight', words, foe);
}

const melee: Fighting = (it, foe) => {
  const [them, turns] = [called(foe), it.turnsAt(['charge', 'fight'], foe)];
  if (turns === 0) return goIn(it, foe);
  const other = it.preyAmong(it.here.filter((unit) => unit.id !== foe.id && isFighter(unit)));
  if (turns % 2 === 1 || !other) return fightOn(it, foe);
  return {
    question: `Are ${it.name} and ${them} still fighting hand to hand?`,
    weight: 2,
    yes: it.stay('fight', `fight on against ${them}`, foe),
    no: goIn(it, other),
    either: it.stay(
      'fight',
      `fight on if in contact with ${them}. If not, ${it.charge} ${called(other)}`,
      foe,
    ),
  };
};

/** Horse and raiders fall on weak troops that have nobody beside them. */
function ifAlone(it: Outlook, foe: Placed<Unit>): Decision {
  const them = called(foe);
  if (it.seen.character === 'bold' || it.here.length === 1 || it.turnsAt(['flank'], foe) > 0)
    return goIn(it, foe);
  return {
    question: `Is another of your units within one move of ${them}?`,
    weight: 4,
    yes: it.stay('flank', `work round behind ${them}, keeping out of their reach`, foe),
    no: goIn(it, foe),
    either: it.stay(
      'flank',
      `${it.charge} ${them} if no other unit of yours is within a move of them. Otherwise work round behind them`,
      foe,
    ),
  };
}

const shock: Fighting = (it, foe) => {
  const { seen } = it;
  const [them, theirs] = [called(foe), seen.styleOf(foe)];
  if (it.turnsAt(['charge', 'fight'], foe) > 0)
    return seen.character === 'bold' || shareLeft(foe) < 0.5
      ? fightOn(it, foe)
      : {
          question: `Are ${it.name} and ${them} still fighting hand to hand?`,
          weight: 3,
          yes: it.stay('fight', `fight on against ${them}`, foe),
          no: it.stay('rally', `pull back half a move from ${them}, and re-form facing them`, foe),
          either: it.stay(
            'rally',
            seen.say(
              `fight on if in contact with ${them}. If not, pull back half a move and re-form`,
              `draw off from ${them} and re-form, unless still locked in the fight`,
            ),
            foe,
          ),
        };
  if (seen.hasCover(foe.zone) && !isFast(foe.kind))
    return it.stay(
      'hold',
      seen.say(
        `keep out of ${seen.place(foe.zone)}, and ${it.charge} ${them} only in the open`,
        `ride round ${seen.place(foe.zone)}, and ${it.charge} any unit of yours that is outside it`,
      ),
      foe,
    );
  if (SOFT.includes(theirs)) return ifAlone(it, foe);
  if (theirs === 'shock' || shareLeft(foe) <= 0.5 || it.turnsAt(['flank'], foe) > 0) return goIn(it, foe);
  return {
    question: `Can ${it.name} reach the flank or rear of ${them} this turn?`,
    weight: 4,
    yes: it.stay('charge', `${it.charge} ${them} in the flank or rear`, foe),
    no: it.stay('flank', `ride round the nearer flank of ${them}, and turn to face it`, foe),
    either: it.stay(
      'flank',
      `${it.charge} ${them} in the flank or rear. If that is out of reach, ride round towards it`,
      foe,
    ),
  };
};

function avoidArmour(it: Outlook, foe: Placed<Unit>): Deed {
  const them = called(foe);
  const words = it.seen.say(
    `get into the nearest cover, and ${it.shoot} ${them} with anything that can do harm`,
    `stalk ${them} through cover, and attack only from the side or rear`,
  );
  return it.stay('hold', words, foe);
}

const firing: Fighting = (it, foe) => {
  const { seen, shoot, charge } = it;
  const [them, theirs] = [called(foe), seen.styleOf(foe)];
  if (theirs === 'armour' && !it.killsTanks) return avoidArmour(it, foe);
  if (theirs === 'baggage') return goIn(it, foe);
  if (theirs === 'shock' && !seen.isModern)
    return it.stay(
      'hold',
      seen.say(
        `form square, or whatever best stops horse, and ${shoot} ${them}`,
        `stand fast against horse, and ${shoot} ${them} if in range`,
      ),
      foe,
    );
  const volley = it.stay(
    'shoot',
    seen.isModern
      ? seen.say(
          `${shoot} ${them} from the nearest cover, moving only to get a shot`,
          `pin ${them} down with every weapon, moving only to get a shot`,
          `work forward through cover to close range, and ${shoot} ${them}`,
        )
      : seen.say(
          `form a firing line, close to range if need be, and ${shoot} ${them}`,
          `give ${them} a volley, stepping forward only if out of range`,
          `close to short range, and ${shoot} ${them}`,
        ),
    foe,
  );
  const volleys = it.turnsAt(['shoot'], foe);
  if (theirs === 'armour' || theirs === 'flyer' || volleys === 0) return volley;
  if (volleys >= { bold: 1, cunning: 3, wary: 4 }[seen.character]) return goIn(it, foe);
  return {
    question: `Has the fire shaken, pinned or disordered ${them}?`,
    weight: 3 + (1 - shareLeft(foe)),
    yes: goIn(it, foe),
    no: volley,
    either: {
      ...volley,
      words: seen.say(
        `${charge} ${them} if they are shaken or pinned. Otherwise ${shoot} them again`,
        `keep up the fire on ${them}, but ${charge} instead if they are wavering`,
      ),
    },
  };
};

const missile: Fighting = (it, foe) => {
  const { seen, shoot } = it;
  const them = called(foe);
  const volley = it.stay(
    'shoot',
    seen.say(
      `${shoot} ${them}, moving only to get a shot`,
      `turn to face ${them} and shoot, closing only if out of range`,
    ),
    foe,
  );
  const threat = it.here.find((other) => ['melee', 'shock'].includes(seen.styleOf(other)));
  if (!threat || it.turnsAt(['withdraw']) > 0) return volley;
  return {
    question: `Could ${called(threat)} ${it.charge} ${it.name} in your next turn?`,
    weight: 2.5,
    yes: it.stay(
      'withdraw',
      `fall back a full move from ${called(threat)}, behind a friend if there is one`,
      threat,
    ),
    no: volley,
    either: {
      ...volley,
      words: seen.say(
        `${shoot} ${them}, but fall back instead if ${called(threat)} could ${it.charge} next turn`,
        `keep out of the reach of ${called(threat)}, and ${shoot} ${them} if that allows`,
      ),
    },
  };
};

const skirmish: Fighting = (it, foe) => {
  const { seen, shoot } = it;
  const [them, theirs] = [called(foe), seen.styleOf(foe)];
  if (theirs === 'armour' && !it.killsTanks) return avoidArmour(it, foe);
  if (!seen.isModern && (theirs === 'guns' || theirs === 'baggage')) return ifAlone(it, foe);
  const shelter =
    seen.hasCover(foe.zone) && it.unit.kind === 'light-foot'
      ? `the edge of ${seen.place(foe.zone)}`
      : 'long range';
  const words = seen.say(
    `${shoot} ${them} from ${shelter}, and give way if attacked`,
    `work round the nearer flank of ${them}, and shoot. Do not close`,
    `${shoot} ${them}, then draw back if the rules allow both`,
  );
  return it.stay('skirmish', words, foe);
};

const armour: Fighting = (it, foe) => {
  const { seen, shoot } = it;
  const [them, theirs] = [called(foe), seen.styleOf(foe)];
  if (theirs === 'armour') {
    const duel = it.stay(
      'shoot',
      seen.say(
        `halt with the front towards ${them}, and fire`,
        `${shoot} ${them}, from behind cover if any is within half a move`,
      ),
      foe,
    );
    if (it.turnsAt(['shoot'], foe) % 2 === 0) return duel;
    return {
      question: `Can ${it.name} get a shot at the side or rear of ${them} this turn?`,
      weight: 3.5,
      yes: it.stay('flank', `drive round ${them}, and fire at the side or rear`, foe),
      no: duel,
      either: {
        ...duel,
        words: `${shoot} the side of ${them} if one move gives that shot. Otherwise halt and fire`,
      },
    };
  }
  if (seen.hasCover(foe.zone))
    return it.stay(
      'shoot',
      seen.say(
        `stand off from ${seen.place(foe.zone)}, and ${shoot} ${them}`,
        `circle ${seen.place(foe.zone)} until there is a shot at ${them}, and fire`,
      ),
      foe,
    );
  return it.turnsAt(['shoot'], foe) > 0
    ? it.stay('charge', `drive at ${them}, firing, and overrun them if the rules allow`, foe)
    : it.stay('shoot', `${shoot} ${them} with every weapon, keeping more than a move away`, foe);
};

const guns: Fighting = (it, foe) => {
  const them = called(foe);
  const words = it.seen.say(
    `turn on ${them}, and fire at the closest range`,
    `stand by the guns, and ${it.shoot} ${them} or whatever is nearer`,
  );
  return it.stay('shoot', words, foe);
};

const FIGHTING: Partial<Record<Style, Fighting>> = { shock, firing, missile, skirmish, armour, guns };

export function fight(it: Outlook, foe: Placed<Unit>): Decision {
  return (FIGHTING[it.style] ?? melee)(it, foe);
}

/** The same for a unit that is where it was told to stay, and must not be drawn out. */
export function standFast(it: Outlook, foe: Placed<Unit>): Decision {
  const { seen, style, charge, shoot } = it;
  const [them, place] = [called(foe), seen.place(it.unit.zone)];
  const isOpen = terrainOf(seen.ground, it.unit.zone) === 'open';
  if (style === 'firing' && seen.styleOf(foe) !== 'armour' && seen.styleOf(foe) !== 'shock')
    return it.stay(
      'hold',
      seen.say(
        `hold ${place}, and ${shoot} ${them}`,
        `give no ground, and ${shoot} ${them} or whatever is nearer`,
        `stay put, turn to face ${them}, and fire`,
      ),
      foe,
    );
  if (style !== 'melee' || isOpen || it.turnsAt(['charge', 'fight', 'hold'], foe) > 0) return fight(it, foe);
  return {
    question: `Can ${it.name} ${charge} ${them} without leaving ${place}?`,
    weight: 3,
    yes: it.stay('charge', `${charge} ${them}, and do not pursue`, foe),
    no: it.stay('hold', `hold ${place}, facing ${them}`, foe),
    either: it.stay(
      'hold',
      `hold ${place}, and ${charge} ${them} only if that does not mean leaving it`,
      foe,
    ),
  };
}
