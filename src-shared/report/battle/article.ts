import { present } from '../../core/refusal';
import { opponentOf } from '../../kit/forces';
import type { Luck } from '../../kit/review/luck';
import { tableRulesOf } from '../../kit/rule-sets/table-rule-set';
import { paragraph, section, wordCount, type Block } from '../article';
import { diceInWords } from '../telling/dice';
import { sentence, Voice } from '../telling/phrases';
import type { Played, Telling } from '../telling/played';
import { stillOf } from '../telling/still';
import { fightInWords, fightPicture, timeOf, toldOf } from './fight-words';
import { ACTS, actsOf, crisisOf, fightsOf, type Act, type Fight } from './fights';
import { groundAndStakes } from './ground';
import { armyName } from './names';
import { approachInWords, commandersAndPlans, plansOf } from './prelude';
import { battleOf, chancesOf, type Battle } from './record';
import { BEHIND, endInWords, leadOf, lossTables, tallyInWords, unitOfTheDay } from './verdict';

/** The lightest fights are left out until the body is this short, which leaves room for the lead and the captions. */
const MOST_WORDS = 760;
/** A fight in which no unit was lost is told only while the body is shorter than this. */
const ENOUGH_WORDS = 620;
const FEW_WORDS = 520;
const [MOST_FIGHTS, MOST_PICTURED, MOST_SENTENCES_JOINED] = [9, 3, 4];

const TITLES: Record<Act, string> = {
  opening: 'The opening',
  struggle: 'The struggle',
  crisis: 'The crisis',
  end: 'The end',
};

/** How things stood as the crisis came, and as it passed. */
function crisisInWords(battle: Battle, voice: Voice): [before: string, after: string] {
  const crisis = crisisOf(battle);
  if (!crisis) return ['', ''];
  const { from, to, side } = crisis;
  const chances = chancesOf(battle, side);
  const [was = 0.5, now = 0.5] = [chances[from - 1], chances[to]];
  const [army, enemy] = [armyName(battle, side), armyName(battle, opponentOf(battle.last, side))];
  const before =
    now <= was
      ? `the hardest fighting ${from === to ? 'came' : 'began'} on turn ${from}`
      : was < BEHIND
        ? `${enemy} had the better of it as turn ${from} began, and then it swung`
        : was > 1 - BEHIND
          ? `${army} were already ahead, and on turn ${from} they set about driving it home`
          : from === 1
            ? 'it came at once, on turn 1'
            : voice.pick(
                'level',
                `there was little in it when turn ${from} began`,
                `turn ${from} began with the battle in the balance`,
              );
  const after =
    to === battle.last.turn || was > 1 - BEHIND
      ? ''
      : now > 1 - BEHIND
        ? voice.pick(
            'ahead',
            `by the end of turn ${to}, ${army} had the upper hand`,
            `turn ${to} left ${army} clearly in front`,
          )
        : was < BEHIND && now >= BEHIND
          ? `${army} were back in the fight`
          : '';
  return [sentence(before), sentence(after)];
}

/** The computer's second thoughts in one act: a new plan in his own words, and the sending in of those he held back. */
function ordersInWords(battle: Battle, act: Act): string[] {
  const [plans, actOf] = [plansOf(battle), actsOf(battle)];
  const later = plans.filter(
    (plan) => plan !== plans.find(({ side }) => side === plan.side) && actOf(plan.state.turn) === act,
  );
  const [change] = later.filter(({ sketch }) => sketch.text.includes(', since '));
  const commitments = later.filter(({ sketch }) => !sketch.text.includes(', since '));
  const [first, second] = commitments.filter(
    (plan) => plan === commitments.find(({ side }) => side === plan.side),
  );
  const isJoint = second && first?.state.turn === second.state.turn;
  return [
    first
      ? `On turn ${first.state.turn} ${isJoint ? 'both sides' : armyName(battle, first.side)} threw in the troops that they had been holding back${second && !isJoint ? `, and on turn ${second.state.turn} so did ${armyName(battle, second.side)}` : ''}.`
      : '',
    change
      ? `On turn ${change.state.turn} ${armyName(battle, change.side)} changed their plan: “${change.sketch.text}”`
      : '',
  ];
}

/** The crisis, and the weightiest of the rest. A long melee looks the same in every act, so no unit is shown twice. */
function picturedAmong(fights: readonly Fight[]): Fight[] {
  const pictured = fights.filter(({ act }) => act === 'crisis').slice(0, 1);
  for (const fight of fights) {
    const [{ victim }] = fight.ordeals;
    const isShown = pictured.some(({ ordeals }) => ordeals.some((it) => it.victim.id === victim.id));
    if (fight.act !== 'crisis' && !isShown && pictured.length < MOST_PICTURED) pictured.push(fight);
  }
  return pictured;
}

function bodyOf(
  battle: Battle,
  lucks: readonly Luck[],
  fights: readonly Fight[],
  hasRoom: boolean = false,
): Block[] {
  const voice = new Voice(battle.seed);
  const { last, rules, steps, blows } = battle;
  const [rising, falling] = crisisInWords(battle, voice);
  const pictured = picturedAmong(fights);
  const actOf = actsOf(battle);

  const actBlocks = (act: Act): Block[] => {
    const own = fights
      .filter((fight) => fight.act === act)
      .sort((a, b) => timeOf(battle, a) - timeOf(battle, b));
    const isCrisis = act === 'crisis';
    const lastTurn = blows.findLast(({ turn }) => actOf(turn) === act)?.turn ?? Infinity;
    const orders = ordersInWords(battle, act);
    const closing = [
      isCrisis && falling,
      act !== 'end' && !(isCrisis && falling) && tallyInWords(battle, lastTurn),
    ];
    let known = { turn: isCrisis ? (crisisOf(battle)?.from ?? 0) : 0, ranOn: false };
    const passages: { key: string; sentences: string[]; pictures: Block[] }[] = [];
    for (const fight of own) {
      const { sentences, known: after } = fightInWords(battle, fight, voice, known);
      known = after;
      const said = [isCrisis && fight === own[0] ? rising : '', ...sentences].filter(Boolean);
      const pictures = pictured.includes(fight) ? fightPicture(battle, fight) : [];
      const open = passages.at(-1);
      // Fights of one sentence each would read as a list.
      if (open?.pictures.length === 0 && said.length === 1 && open.sentences.length < MOST_SENTENCES_JOINED) {
        open.sentences.push(...said);
        open.pictures = pictures;
      } else passages.push({ key: fight.key, sentences: said, pictures });
    }
    const told = passages.flatMap(({ key, sentences, pictures }) => [
      ...paragraph(key, ...sentences),
      ...pictures,
    ]);
    return act === 'end'
      ? [...paragraph('end-orders', ...orders), ...told]
      : [...told, ...paragraph(`${act}-close`, ...orders, ...closing)];
  };

  const lastTurn = steps.find(({ before }) => before.turn === last.turn)?.before ?? null;
  const blood = blows.find(({ by, isFatal }) => by ?? isFatal);
  const isBloodTold = fights.some(
    (fight) =>
      fight.act === 'opening' &&
      toldOf(battle, fight).some(
        (it) => it.blows.some((blow) => blow === blood) && (!it.last.isFatal || it.last === blood),
      ),
  );
  const caption = last.verdict ? 'The field at the end' : 'How things stand';
  const around: Partial<Record<Act, (told: Block[]) => Block[]>> = {
    opening: (told) => [...paragraph('approach', ...approachInWords(battle, voice, isBloodTold)), ...told],
    end: (told) => [
      ...told,
      ...paragraph('verdict', ...endInWords(battle, voice)),
      ...(last.turn > 0 ? stillOf(rules, last, lastTurn, { key: 'end', caption }) : []),
    ],
  };
  return [
    ...section('ground', 'The ground and the stakes', groundAndStakes(battle, voice)),
    ...section('plans', 'The commanders and their plans', commandersAndPlans(battle, voice, hasRoom)),
    ...ACTS.flatMap((act) =>
      section(
        act,
        act === 'end' && !last.verdict ? 'So far' : TITLES[act],
        around[act]?.(actBlocks(act)) ?? actBlocks(act),
      ),
    ),
    ...unitOfTheDay(battle, voice),
    ...section(
      'dice',
      'The dice',
      paragraph('dice', ...diceInWords(battle, lucks, (side) => armyName(battle, side), voice)),
    ),
  ];
}

export function tellBattle(played: Played, lucks: readonly Luck[]): Telling {
  const battle = battleOf(played, present(tableRulesOf(played.rules), 'table').tabletop);
  const all = fightsOf(battle);
  // Each act keeps its chief fight for as long as any can be kept.
  const chief = ACTS.flatMap((act) => all.find((fight) => fight.act === act) ?? []).sort(
    (a, b) => Number(b.act === 'crisis') - Number(a.act === 'crisis') || b.weight - a.weight,
  );
  const fights = [...chief, ...all.filter((fight) => !chief.includes(fight))].slice(0, MOST_FIGHTS);
  const isSlight = (fight?: Fight): boolean =>
    fight !== undefined && !chief.includes(fight) && !fight.ordeals.some(({ last }) => last.isFatal);
  let body = bodyOf(battle, lucks, fights);
  while (wordCount(body) > (isSlight(fights.at(-1)) ? ENOUGH_WORDS : MOST_WORDS) && fights.length > 1) {
    fights.pop();
    body = bodyOf(battle, lucks, fights);
  }
  if (wordCount(body) < FEW_WORDS) body = bodyOf(battle, lucks, fights, true);
  return { lead: leadOf(battle, new Voice(battle.seed)), body: [...body, ...lossTables(battle)] };
}
