import type { Roll } from '../../../core/dice/roll';
import type { LogLine, Prompt } from '../../../core/rules/narration';
import type { SideId } from '../../../core/side';
import { total } from '../../../core/totals';
import { counted, inches, listed } from '../../../core/words';
import { lineAbout, narrateRuling } from '../../../kit/bodies/outcome';
import { campOf, opponentOf, unitOf } from '../../../kit/forces';
import { battlePrompt, type PhaseWords } from '../../../kit/prompt';
import { distance } from '../../../space/pose';
import type { Cover } from '../ground/cover';
import { actingNow } from './activation';
import type { Deed, Event, Fate, Phase, ShotKind, State } from './state';
import { questionOf, type Question } from './turn';

export const PHASES: Record<Phase, PhaseWords> = {
  deployment: { phase: 'Deployment', text: 'The squads take up their places.', rule: 'deployment' },
  'roll-off': {
    phase: 'Deployment',
    text: 'The sides roll for who goes first on equal dice.',
    rule: 'activation',
  },
  activation: { phase: 'Activation', text: 'The men roll to act.', rule: 'activation' },
  lending: { phase: 'Activation', text: 'The leaders lend their dice.', rule: 'leaders' },
  action: { phase: 'Actions', text: 'The men act in the order of their dice.', rule: 'actions' },
  over: { phase: 'Battle over', text: 'The fight is over.', rule: 'victory' },
};

export const DEED_NAMES: Record<Deed, string> = {
  sprint: 'Sprint',
  advance: 'Combat pace',
  crawl: 'Crawl',
  edge: 'Round the corner',
  aim: 'Aimed shot',
  suppress: 'Suppressing fire',
  grenade: 'Grenade',
  watch: 'Watch',
  cover: 'Take cover',
};

export const COVER_WORDS: Record<Cover | 'unseen', string> = {
  open: 'in the open',
  brush: 'in brush',
  tree: 'among trees',
  ruin: 'in a ruin',
  window: 'at a window',
  wall: 'behind a wall',
  unseen: 'out of sight',
};

function asking(view: State, about: Question): Partial<Prompt> {
  if (about === 'deployment') return { text: 'Place your men within your zone. The enemy cannot see where.' };
  if (about === 'lending') return { text: 'There are more men who failed than spare dice. Who gets one?' };
  const men = actingNow(view);
  const who = men.length > 3 ? counted(men.length, 'man', 'men') : listed(men.map(({ name }) => name));
  return {
    text: `${who} ${men.length === 1 ? 'acts' : 'act'} on a ${men[0]?.turn.die}. Drag to move, or click an enemy to fire.`,
  };
}

const DOING = { deployment: 'deploying', lending: 'lending their dice', action: 'acting' };

/** Whose go it is would tell of unspotted men, so only those who must choose are told. */
export function prompt(view: State, side: SideId | null): Prompt {
  const question = questionOf(view);
  const told = question?.about === 'deployment' || question?.sides.some((it) => it === side);
  return battlePrompt(view, side, PHASES[view.phase], told ? question : null, { asking, doing: DOING });
}

const SHOTS: Record<ShotKind, string> = {
  aimed: 'takes aim at',
  snap: 'snaps a burst at',
  reaction: 'reacts with a burst at',
  suppressing: 'pours fire at',
  grenade: 'catches',
};
const FATES: Record<Fate, string> = {
  missed: 'a miss',
  steady: 'he keeps his nerve',
  suppressed: 'he is suppressed',
  wounded: 'he is wounded',
  down: 'it goes home',
};
const GOING: Partial<Record<Deed, string>> = {
  sprint: 'sprints',
  advance: 'moves up',
  crawl: 'crawls',
  edge: 'edges',
};

export function narrate(event: Event, before: State): LogLine | null {
  const name = (id: string): string => unitOf(before, id).name;
  const about = (id: string, says: string, rule: string, ...rolls: Roll[]): LogLine =>
    lineAbout(before, id, says, rule, ...rolls);
  const routine = (line: LogLine): LogLine => ({ ...line, routine: true });
  const ofMen = (men: readonly string[], text: string, rule: string, ...rolls: Roll[]): LogLine =>
    routine({ ...about(men[0] ?? '', '', rule, ...rolls), text, pieces: [...men] });
  const names = (men: readonly string[]): string =>
    men.length > 3 ? counted(men.length, 'man', 'men') : listed(men.map(name));
  const verb = (men: readonly string[], plural: string): string => (men.length === 1 ? `${plural}s` : plural);
  const going = (men: readonly string[], { passed, faces }: Roll): string =>
    passed ? `will act on a ${faces[0]}` : `${verb(men, 'hold')} still`;
  switch (event.type) {
    case 'rolledOff': {
      const { rolls, winner } = event;
      const text =
        winner === null
          ? 'The roll is tied: again.'
          : `${campOf(before, winner).side.name} go first on equal dice in odd turns.`;
      return { text, rolls, rule: 'activation', routine: true };
    }
    case 'turnBegan':
      return { text: `Turn ${event.turn}`, heading: true };
    case 'activationRolled': {
      const { men, roll, together } = event;
      return ofMen(
        men,
        `${names(men)}${together ? ', not in contact,' : ''} ${going(men, roll)}.`,
        'activation',
        roll,
      );
    }
    case 'dieLent': {
      const { men, leader, roll } = event;
      const others = men.filter((id) => id !== leader);
      const whom =
        others.length === 0
          ? 'uses a spare die himself, and'
          : `${others.length < men.length ? 'shares a die with' : 'lends a die to'} ${names(others)}${others.length < men.length ? ': they' : ', who'}`;
      return ofMen(men, `${name(leader)} ${whom} ${going(men, roll)}.`, 'leaders', roll);
    }
    case 'menWaited':
      return ofMen(
        event.men,
        `${names(event.men)} ${verb(event.men, 'wait')} to see what the enemy does.`,
        'activation',
      );
    case 'deedBegun':
      return event.deed === 'cover' || event.deed === 'watch'
        ? routine(about(event.unit, event.deed === 'cover' ? 'takes cover.' : 'watches.', 'actions'))
        : null;
    case 'manMoved': {
      const man = unitOf(before, event.unit);
      const gone = total([...event.path.entries()], ([at, to]) => distance(event.path[at - 1] ?? man, to));
      return routine(about(event.unit, `${GOING[man.deed] ?? 'moves'} ${inches(gone)}.`, 'movement'));
    }
    case 'manLeft':
      return about(event.unit, 'gets away.', 'victory');
    case 'manOverlooked':
      return routine(about(event.by, `fails to spot ${name(event.unit)}.`, 'spotting', ...event.rolls));
    case 'manSpotted':
      return event.by === null
        ? about(event.unit, 'is discovered.', 'spotting')
        : {
            ...about(event.by, `spots ${name(event.unit)}!`, 'spotting', ...event.rolls),
            pieces: [event.by, event.unit],
          };
    case 'contactBroken':
      return about(event.unit, 'breaks contact.', 'contact');
    case 'reactionTested': {
      const says = `is ${event.won ? 'quicker than' : 'too slow for'} ${name(event.target)}.`;
      return routine({
        ...about(event.unit, says, 'reaction', ...event.rolls),
        pieces: [event.unit, event.target],
      });
    }
    case 'manDived':
      return routine(about(event.unit, 'dives.', 'diving'));
    case 'grenadeThrown': {
      const lands = event.rolls[0]?.passed ? '.' : ', and it goes wide.';
      return event.unit === null
        ? { text: `Someone unseen throws a grenade${lands}`, rolls: event.rolls, rule: 'grenades' }
        : about(event.unit, `throws a grenade${lands}`, 'grenades', ...event.rolls);
    }
    case 'shotFired': {
      const { unit, target, kind, cover, hits, fate, rolls } = event;
      const who = kind === 'grenade' ? 'The blast' : unit === null ? 'Someone unseen' : name(unit);
      const toll =
        hits === 0 || kind === 'grenade' ? FATES[fate] : `${counted(hits, 'hit')}, and ${FATES[fate]}`;
      return {
        text: `${who} ${SHOTS[kind]} ${name(target)}, ${COVER_WORDS[cover]}: ${toll}.`,
        side: unit === null ? opponentOf(before, unitOf(before, target).side) : unitOf(before, unit).side,
        pieces: unit === null ? [target] : [unit, target],
        rolls,
        rule: kind === 'grenade' ? 'grenades' : 'shooting',
      };
    }
    case 'sideWithdrew':
      return { text: `${campOf(before, event.side).side.name} withdraw.`, side: event.side, rule: 'victory' };
    case 'unitArrived':
      return about(event.unit, 'arrives.', 'deployment');
    case 'unitLost':
      return event.cause === 'removed'
        ? about(event.unit, 'is taken off by the umpire.', 'umpire')
        : about(event.unit, 'is down!', 'shooting');
    case 'heroFell':
      return about(event.unit, 'can lead no more: his men lose his spare dice.', 'leaders');
    case 'unitRuled':
    case 'battleEnded':
      return narrateRuling(event, before);
    default:
      return null;
  }
}
