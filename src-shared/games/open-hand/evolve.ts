import { cardsIn, type Card } from '../../core/dice/fate-deck';
import type { Roll } from '../../core/dice/roll';
import type { SideId } from '../../core/side';
import type { Contest, Duel, DuelEvent, Fencer } from './duel';

function each(duel: Duel, change: (fencer: Fencer, index: number) => Partial<Fencer>): Duel {
  return { ...duel, fencers: duel.fencers.map((fencer, index) => ({ ...fencer, ...change(fencer, index) })) };
}

function one(
  duel: Duel,
  side: SideId | null,
  change: Partial<Fencer> | ((fencer: Fencer) => Partial<Fencer>),
): Duel {
  const fencers = duel.fencers.map((fencer) =>
    fencer.id === side ? { ...fencer, ...(typeof change === 'function' ? change(fencer) : change) } : fencer,
  );
  return { ...duel, fencers };
}

function counted(duel: Duel, stat: keyof Duel['stats']): Duel {
  return { ...duel, stats: { ...duel.stats, [stat]: duel.stats[stat] + 1 } };
}

function discarded(duel: Duel, roll: Roll | null): Duel {
  const cards = roll ? cardsIn(roll) : [];
  return roll && cards.length > 0
    ? one(duel, roll.side, ({ spent }) => ({ spent: [...new Set([...spent, ...cards])] }))
    : duel;
}

/** In another's view the hand is all blanks, and any of them will do. */
function played(hand: readonly Card[], card: Card): Card[] {
  return hand.toSpliced(Math.max(0, hand.indexOf(card)), 1);
}

function answered(duel: Duel, side: SideId, roll?: Roll): Duel {
  if (!duel.contest) return duel;
  const rolls = duel.contest.rolls.map((was) => (roll && was.side === side ? roll : was)) as Contest['rolls'];
  return { ...duel, contest: { ...duel.contest, rolls, asked: [...duel.contest.asked, side] } };
}

export function evolve(duel: Duel, event: DuelEvent): Duel {
  switch (event.type) {
    case 'roundBegan':
      return each({ ...duel, round: event.round }, () => ({ intent: null, struck: false }));
    case 'phaseBegan':
      return each({ ...duel, phase: event.phase, placer: null }, () => ({ ready: false }));
    case 'shuffled':
      return each(duel, () => ({ spent: [] }));
    case 'handKept':
      return one(duel, event.side, ({ hand }) => ({ ready: true, hand: event.keep ? hand : [] }));
    case 'dealt':
      return one(duel, event.side, ({ hand }) => ({ hand: [...hand, ...event.cards] }));
    case 'declared':
      return one(duel, event.side, { ready: true, intent: event.intent });
    case 'revealed':
      return each({ ...duel, phase: 'closing' }, (_, index) => ({ intent: event.intents[index] ?? null }));
    case 'closed':
      return { ...duel, distance: event.to };
    case 'blowsCame':
      return each({ ...duel, due: event.sides }, ({ id, struck }) => ({
        struck: struck || event.sides.includes(id),
      }));
    case 'blowLost':
      return one(duel, event.side, { struck: true });
    case 'dropped':
    case 'disarmed':
    case 'rearmed':
      return one(duel, event.side, { armed: event.type === 'rearmed' });
    case 'contested': {
      const contest = { kind: event.kind, rolls: event.rolls, asked: [] };
      return event.rolls.reduce(discarded, { ...duel, contest, due: duel.due.slice(1) });
    }
    case 'accepted':
      return answered(duel, event.side);
    case 'mended': {
      const paid = one(duel, event.side, ({ hand, fate }) =>
        event.how === 'cheat' ? { hand: played(hand, event.roll.faces[0] ?? 0) } : { fate: fate - 1 },
      );
      return counted(discarded(answered(paid, event.side, event.roll), event.roll), 'mended');
    }
    case 'judged': {
      const { by, result, trigger } = event;
      const after = counted(discarded({ ...duel, contest: null }, event.damage), 'blows');
      return result === 'miss'
        ? after
        : counted({ ...after, landing: [...duel.landing, { by, result, trigger }] }, 'hits');
    }
    case 'landed':
      return { ...duel, landing: [] };
    case 'shrugged':
      return one(duel, event.side, { shrugs: false });
    case 'injured':
      return one(duel, event.side, { wounds: event.wounds });
    case 'seized':
      return counted(one(duel, event.side, { holding: true }), 'holds');
    case 'released':
      return one(duel, event.side, { holding: false });
    case 'stunned':
      return one(duel, event.side, { stunnedTo: event.to });
    case 'knockedOut':
      return one(duel, event.side, { unconscious: true });
    case 'distanceWon':
      return {
        ...duel,
        contest: null,
        placer: event.side,
        phase: event.side === null ? 'between' : 'placing',
      };
    case 'distanceSet':
      return { ...duel, distance: event.to, placer: null, phase: 'between' };
    case 'dragged':
      return { ...duel, hall: duel.hall && { ...duel.hall, dragged: event.to } };
    case 'skyRead':
      return { ...duel, hall: duel.hall && { ...duel.hall, skyRead: duel.round } };
    case 'cursed':
      return one(duel, event.side, { cursed: true });
    case 'ended':
      return { ...duel, phase: 'over', placer: null, winner: event.winner, ending: event.ending };
    case 'arranged': {
      const cleared = {
        ...duel,
        distance: event.distance,
        due: [],
        contest: null,
        landing: [],
        winner: null,
        ending: null,
      };
      return each(cleared, ({ id }) => ({
        intent: null,
        struck: false,
        ...event.fencers.find((set) => set.id === id),
      }));
    }
  }
}
