// The rulebook's paragraphs on the parts that only some games have.
import { counted, keyInWords, listed, sentenceCase } from '../../core/words';
import type { Paragraph } from '../../kit/rulebook';
import type { MeleeRule, WrittenGame } from '../file/game';
import { amountInWords, conditionInWords, fixedValue } from './formula-words';
import { prose, table } from './paragraph';
import { auraInWords, cardInWords, reactionInWords } from './rule-words';

function reactionsParagraph(game: WrittenGame): Paragraph {
  return {
    id: 'reactions',
    title: 'Reactions',
    text: prose(game.prose.reactions, 'A reaction uses none of a unit’s actions.'),
    gapFill:
      'Nobody reacts to a reaction. The enemy then goes on with his order if he still can, and one who has been driven back loses his move.',
    tables: table(
      'Reactions',
      game.reactions.map((it) => [sentenceCase(it.name), reactionInWords(game, it), it.about]),
    ),
  };
}

function meleeParagraph(game: WrittenGame, melee: MeleeRule): Paragraph {
  const { about, opening, attack, byStands, first, score, margin, loser } = melee;
  const isPhase = game.phases.some(({ kind }) => kind === 'melees');
  const bySide = ['sides', 'points', 'test'].includes(game.order.kind);
  const when = isPhase ? 'In their phase' : `At the end of ${bySide ? 'each side’s' : 'the'} turn`;
  const whom = game.blocks
    ? 'A unit strikes the enemy who is against most of its front, or else one on its flank or rear.'
    : `A unit strikes the enemy who is ${game.facing ? 'most nearly ahead of it' : 'nearest'}, and of several the weakest.`;
  return {
    id: 'melee',
    title: 'Melees',
    text: prose(
      about,
      `${when}, units that are linked by contact fight as one melee, and all make “${attack.name}” at once.`,
      opening ? `Before that, those who can make “${opening.name}”.` : '',
      fixedValue(first) === 0 ? '' : `A blow falls before the rest if ${conditionInWords(game, first)}.`,
      margin
        ? `A unit that still has an enemy is beaten by ${amountInWords(game, margin)}, if that is above 0.`
        : `A side’s score is the strength that the other lost${fixedValue(score) === 0 ? '' : `, and for each of its units ${amountInWords(game, score)}`}.`,
      loser === null
        ? ''
        : `Every unit ${margin ? 'that is beaten' : 'of the side with the lower score'} takes the ${loser} test.`,
    ),
    gapFill: byStands
      ? 'Each front stand strikes the enemy that it touches most, and none strikes to a flank.'
      : whom,
  };
}

const SPAN_WORDS = {
  battle: 'It lasts all the battle.',
  turn: 'It goes back to 0 with each turn.',
  phase: 'It goes back to 0 with each phase.',
};

/** Those that are one table each. */
function listsOf(game: WrittenGame): Paragraph[] {
  const { counters, definitions, blocks, lists, prose: own } = game;
  const listing = (
    id: keyof typeof own,
    title: string,
    text: string,
    rows: Parameters<typeof table>[1],
  ): Paragraph[] =>
    rows.length > 0 ? [{ id, title, text: prose(own[id], text), tables: table(title, rows) }] : [];
  return [
    ...listing(
      'profile',
      'Profiles',
      'Any unit of an army may have a profile of its own.',
      lists.profile.map((field) => [
        field.label,
        'choices' in field
          ? `${sentenceCase(
              listed(
                field.choices.map(({ name }) => name),
                field.kind === 'one' ? 'or' : 'and',
              ),
            )}.`
          : `From ${field.min} to ${field.max}.`,
        field.about,
      ]),
    ),
    ...listing(
      'formations',
      'Formations',
      'A unit begins in the first. It changes about the middle of its front, and needs the room.',
      (blocks?.formations ?? []).map(({ name, when, about }) => [
        sentenceCase(name),
        fixedValue(when) === null ? `Only if ${conditionInWords(game, when)}.` : 'Any unit can be in it.',
        about,
      ]),
    ),
    ...listing(
      'counters',
      'Counters',
      'A counter is a number on a unit, which results add to.',
      counters.map(({ name, lasts, about }) => [sentenceCase(name), SPAN_WORDS[lasts], about]),
    ),
    ...listing(
      'definitions',
      'Definitions',
      'The rules use these words of a unit.',
      definitions.map(({ name, word, formula }) => [
        keyInWords(name),
        game.words[word]?.kinds[0] === 'definition'
          ? `It is so if ${conditionInWords(game, formula)}.`
          : `It is ${amountInWords(game, formula)}.`,
      ]),
    ),
  ];
}

function cardsParagraph(
  game: WrittenGame,
  { about, hand, pack }: NonNullable<WrittenGame['cards']>,
): Paragraph {
  return {
    id: 'cards',
    title: 'Cards',
    text: prose(
      about,
      hand === 1
        ? 'In each turn a side turns up a card.'
        : `In each turn a side fills its hand to ${hand} cards, and plays one.`,
      'It stays in play until that side’s next.',
    ),
    gapFill: 'Both sides draw on one pack, which is shuffled afresh when it runs out. Hands are not secret.',
    tables: table(
      'The pack',
      pack.map((card) => [card.name, `${counted(card.count, 'card')}.`, cardInWords(game, card), card.about]),
    ),
  };
}

export function moreParagraphsOf(game: WrittenGame): Paragraph[] {
  const { reactions, melee, cards, auras, dice, options, prose: own } = game;
  const paragraphs: (Paragraph | false | null)[] = [
    cards && cardsParagraph(game, cards),
    reactions.length > 0 && reactionsParagraph(game),
    melee && meleeParagraph(game, melee),
    auras.length > 0 && {
      id: 'auras',
      title: 'Auras',
      text: prose(own.auras, 'Some units affect those near them.'),
      tables: table(
        'Auras',
        auras.map((aura) => [sentenceCase(aura.name), auraInWords(game, aura), aura.about]),
      ),
    },
    dice.length > 0 && {
      id: 'dice',
      title: 'Special dice',
      text: prose(own.dice, 'An ordinary die will do, with the face read from its table.'),
      tables: dice.flatMap(({ name, faces, about }) =>
        table(
          [`The ${name} die.`, about].join(' ').trim(),
          faces.map((face, at) => [String(at + 1), sentenceCase(listed(face) || 'blank')]),
        ),
      ),
    },
    options.length > 0 && {
      id: 'options',
      title: 'Options',
      text: [
        prose(own.options),
        ...options.map(
          ({ name, value, about }) =>
            `The option ${name} is {${name}${typeof value === 'boolean' ? '?on|off' : ''}}. ${prose(about)}`,
        ),
      ]
        .join(' ')
        .replace(/ +/g, ' ')
        .trim(),
    },
  ];
  return [...paragraphs.filter((it): it is Paragraph => !!it), ...listsOf(game)];
}
