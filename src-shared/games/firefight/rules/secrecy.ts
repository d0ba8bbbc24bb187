import type { Roll } from '../../../core/dice/roll';
import type { Secrecy } from '../../../core/rules/rules';
import type { SideId } from '../../../core/side';
import { campOf, isFighting, unitOf } from '../../../kit/forces';
import { clamp, distance, pointOf } from '../../../space/pose';
import { isSheltering } from '../ground/cover';
import { surveyOf, type Spot } from '../ground/survey';
import { evolve } from './evolve';
import { sees } from './sight';
import { isUnderFire, spottedBy, UNTOUCHED, type Event, type Firefight, type Man, type State } from './state';

/** A man as a side knows him. It has the enemy's muster roll, and of an unspotted man nothing more. */
function asKnown(man: Man, side: SideId | null): Man {
  if (man.side === side)
    return man.spotted || man.lastKnown ? { ...man, spotted: false, lastKnown: null } : man;
  // A view is often veiled again.
  if (man.status === 'hidden') return man;
  if (man.spotted) {
    const { broke, answers, turn } = man;
    const isPlain = broke.length === 0 && answers === UNTOUCHED.answers && !turn.helped && turn.lent === 0;
    return isPlain
      ? man
      : { ...man, broke: [], answers: UNTOUCHED.answers, turn: { ...turn, helped: false, lent: 0 } };
  }
  return Object.assign({ ...man }, UNTOUCHED, {
    x: 0,
    y: 0,
    facing: 0,
    broke: [],
    grenades: man.troop.grenades,
    status: isFighting(man) ? 'hidden' : man.status,
  });
}

/** What a side knows, even where the screen shows it more. */
export function veiled(state: State, side: SideId | null): State {
  return {
    ...state,
    units: state.units.map((man) => asKnown(man, side)),
    tasks: state.tasks.filter((task) => task.side === side),
  };
}

function viewEvent(event: Event, side: SideId | null, before: State): Event | null {
  if (!before.options.hiddenMen) return event;
  const isOwn = (id: string): boolean => unitOf(before, id).side === side;
  const knows = (id: string | null | undefined): boolean => !id || isOwn(id) || unitOf(before, id).spotted;
  const named = (id: string | null): string | null => (knows(id) ? id : null);
  const unsigned = (roll: Roll): Roll =>
    knows(roll.roller) ? roll : { ...roll, roller: null, modifiers: [] };
  const shown = (id: string): Man => asKnown(unitOf(evolve(before, event), id), side);
  switch (event.type) {
    case 'unitsDeployed':
    case 'answersGiven':
    case 'ordersGiven':
    case 'taskDone':
      return event.side === side ? event : null;
    case 'unitArrived':
      return isOwn(event.unit) ? event : { type: 'arrivedUnseen', shown: shown(event.unit) };
    case 'unitRuled':
      return { ...event, unit: asKnown(event.unit, side) };
    case 'activationRolled':
    case 'dieLent': {
      const men = event.men.filter(knows);
      if (men.every(isOwn)) return men.length > 0 ? event : null;
      return {
        type: 'activationRolled',
        men,
        together: 'together' in event && event.together,
        roll: unsigned(event.roll),
        die: event.die,
        steadied: event.steadied,
      };
    }
    case 'menWaited':
      return event.men.some(knows) ? { ...event, men: event.men.filter(knows) } : null;
    case 'deedBegun':
    case 'manMoved':
      return knows(event.unit) ? event : null;
    case 'manOverlooked':
      return null;
    case 'manSpotted':
      return isOwn(event.unit)
        ? null
        : {
            ...event,
            by: named(event.by),
            rolls: knows(event.by) ? event.rolls : [],
            shown: shown(event.unit),
          };
    case 'contactBroken':
      return isOwn(event.unit) ? null : { ...event, shown: shown(event.unit) };
    case 'reactionTested':
      return knows(event.unit) ? event : null;
    case 'grenadeThrown':
    case 'shotFired':
      return { ...event, unit: named(event.unit), rolls: event.rolls.map(unsigned) };
    case 'strengthLost':
      return { ...event, by: named(event.by) };
    case 'unitLost':
      return { ...event, by: event.by.filter(isOwn) };
    default:
      return event;
  }
}

/** A lost man is near where he was last known; one never seen is somewhere on his way from his zone, under cover. */
function placesFor(view: State, man: Man): Spot[] {
  const { posts } = surveyOf(view.table);
  const { zone } = campOf(view, man.side);
  const near = posts.filter((post) =>
    man.lastKnown
      ? distance(post, man.lastKnown) <= view.options.combatPace
      : distance(post, {
          x: clamp(post.x, zone.x, zone.x + zone.width),
          y: clamp(post.y, zone.y, zone.y + zone.depth),
        }) <=
        2 * view.turn,
  );
  const sheltered = near.filter(({ shelter }) => isSheltering(shelter));
  return sheltered.length > 0 ? sheltered : near.length > 0 ? near : [...posts];
}

export const SECRECY: Secrecy<Firefight> = {
  view: (state, side) => (state.options.hiddenMen ? veiled(state, side) : state),
  viewEvent,
  knowsOf(state, side, id) {
    const man = unitOf(state, id);
    return !state.options.hiddenMen || man.side === side || man.spotted;
  },
  imagine(view, side, dice) {
    if (!view.options.hiddenMen) return view;
    const enemies = spottedBy(view, side);
    const units = view.units.map((man): Man => {
      if (man.status === 'hidden')
        return { ...man, ...pointOf(dice.pick(placesFor(view, man))), status: 'fighting' };
      const seen =
        man.side === side &&
        isFighting(man) &&
        (isUnderFire(view, man) || enemies.some((enemy) => sees(view, enemy, man)));
      return seen ? { ...man, spotted: true } : man;
    });
    return { ...view, units };
  },
  // An order that nobody answers tells that nobody was there, and one that calls for real dice that somebody was.
  reveals: ({ type }) => type === 'ordersGiven' || type === 'deedBegun',
};
