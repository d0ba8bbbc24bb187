// The rulebook's paragraphs on the parts that only some games have.
import { counted, listed, sentenceCase } from '../../core/words';
import type { Paragraph } from '../../kit/rulebook';
import type { WrittenGame } from '../file/game';
import { amountInWords, fixedValue } from './formula-words';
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

function meleeParagraph(
  game: WrittenGame,
  { about, attack, score, loser }: NonNullable<WrittenGame['melee']>,
): Paragraph {
  const byUnit = game.order.kind === 'units' || game.order.kind === 'draw';
  return {
    id: 'melee',
    title: 'Melees',
    text: prose(
      about,
      `At the end of ${byUnit ? 'the' : 'each side’s'} turn, units that are linked by contact fight as one melee, and all make “${attack.name}” at once.`,
      `A side’s score is the strength that the other lost${fixedValue(score) === 0 ? '' : `, and for each of its units ${amountInWords(game, score)}`}.`,
      loser === null ? '' : `Every unit of the side with the lower score takes the ${loser} test.`,
    ),
    gapFill: `A unit strikes the enemy who is ${game.facing ? 'most nearly ahead of it' : 'nearest'}, and of several the weakest.`,
  };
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
  return paragraphs.filter((it): it is Paragraph => !!it);
}
