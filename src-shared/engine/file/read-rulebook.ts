// A rulebook in the author's own words.
import { PLACEHOLDER } from '../../kit/rulebook';
import type { Point } from '../../space/pose';
import type { Diagram, OwnParagraph } from './extras';
import { quoted, suggesting } from './faults';
import { GAME_LIMITS } from './limits';
import type { Part } from './part';
import { poseAt } from './read-armies';
import { requireId, type Rules } from './read-scenarios';

function readDiagram(part: Part, { troops, blocks }: Rules): Diagram {
  part.withKeys(['caption', 'units', 'lines', 'arrows', 'labels']);
  const types = troops.map(({ name }) => name);
  const itemsOf = (key: string): Part[] => part.get(key).items(GAME_LIMITS.others);
  const ends = (line: Part): [Point, Point] => {
    const [x = 0, y = 0, toX = 0, toY = 0] = line.numbers('[2, 5, 10, 5]', 4);
    return [
      { x, y },
      { x: toX, y: toY },
    ];
  };
  return {
    caption: part.get('caption').text(GAME_LIMITS.saying),
    units: itemsOf('units').map((unit) => {
      unit.withKeys(['troop', 'at', 'enemy', 'strength', 'formation']);
      const formation = unit
        .get('formation')
        .oneOf(blocks?.formations.map(({ name }) => name) ?? [], 'formation');
      return {
        troop:
          unit
            .get('troop')
            .required(types[0] ?? '')
            .oneOf(types, 'troop type') ?? '',
        at: poseAt(unit.get('at')),
        enemy: unit.get('enemy').yesOrNo(false),
        ...(unit.get('strength').isGiven && {
          strength: unit.get('strength').number(1, 1, GAME_LIMITS.strength),
        }),
        ...(formation && { formation }),
      };
    }),
    lines: itemsOf('lines').map(ends),
    arrows: itemsOf('arrows').map(ends),
    labels: itemsOf('labels').map((label) => {
      const [words, ...place] = label.items(3);
      return { text: words?.text() ?? '', at: poseAt(label.saying(place.map(({ value }) => value))) };
    }),
  };
}

/** Its words may show the game's options, as `{bowRange}` does. */
function proseAt(part: Part, { options }: Rules): string {
  const text = part.text(GAME_LIMITS.about);
  const names = ['breakAt', 'turnLimit', ...options.map(({ name }) => name)];
  for (const [, name = ''] of text.matchAll(PLACEHOLDER))
    if (!names.includes(name)) part.fault(`There is no option ${quoted(name)}.`, suggesting(name, names));
  return text;
}

export function readRulebook(section: Part, rules: Rules): OwnParagraph[] {
  return section.named(GAME_LIMITS.paragraphs).map((part) => {
    part.withKeys(['title', 'text', 'gapFill', 'covers', 'rolls', 'picture']);
    const wordsAt = (key: string): string[] =>
      part
        .get(key)
        .items(GAME_LIMITS.words)
        .map((it) => it.text());
    return {
      id: requireId(part, 'a paragraph'),
      title: part.get('title').required('Movement').text(),
      text: proseAt(part.get('text'), rules),
      gapFill: proseAt(part.get('gapFill'), rules),
      covers: wordsAt('covers'),
      rolls: wordsAt('rolls'),
      picture: part.get('picture').isGiven ? readDiagram(part.get('picture'), rules) : null,
    };
  });
}
