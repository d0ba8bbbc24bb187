// The author's own paragraphs, which take the place of the standard ones that they cover.
import { paragraphIn, type Paragraph } from '../../kit/rulebook';
import { guide, label, OURS, tableFigure, THEIRS, way } from '../../kit/rulebook-diagram';
import type { Diagram } from '../file/extras';
import type { WrittenGame } from '../file/game';
import { paragraphOn } from '../rules/offers';
import type { Referee } from '../rules/referee';
import { figuresOf } from './figures';
import { standardRulebookOf } from './rulebook';

/** The paragraph that explains a tag, a marker or the like. */
export function cited({ rulebook }: WrittenGame, name: string, otherwise: string): string {
  return paragraphIn(rulebook, name)?.id ?? otherwise;
}

function figureOf(referee: Referee, { caption, units, lines, arrows, labels }: Diagram): Paragraph['figure'] {
  const { stances, troops } = referee;
  return () => ({
    caption,
    picture: tableFigure(
      units.map(({ troop: name, at, enemy, strength = Infinity, formation = null }) => {
        const troop = troops.of(name);
        const stance = stances
          .of(troop, Math.min(strength, troop.strength))
          .given([stances.formationFact(formation)]);
        return [figuresOf(referee, stance, false), at, enemy ? THEIRS : OURS];
      }),
      [
        ...lines.map((ends) => guide(...ends)),
        ...arrows.map((ends) => way(...ends)),
        ...labels.flatMap(({ text, at }) => label(text, at.x, at.y)),
      ],
    ),
  });
}

/** Whatever the author has not covered is told in the standard words, so a rule that is added later is never left out. */
export function rulebookOf(referee: Referee): Paragraph[] {
  const { id: game, rulebook, actions, tests } = referee.game;
  const standard = standardRulebookOf(referee);
  const own = rulebook.map(({ id, title, text, gapFill, covers, rolls, picture }): Paragraph => {
    const ids = [
      id,
      ...covers,
      ...[...actions, ...tests].filter(({ name }) => covers.includes(name)).map(paragraphOn),
    ];
    const inherited = standard.flatMap((it) => (ids.includes(it.id) ? (it.covers ?? []) : []));
    return {
      id,
      title,
      covers: [...ids, ...inherited],
      ...(text && { text }),
      ...(gapFill && { gapFill }),
      rolls: rolls.map((name) => `${game}.${name}`),
      ...(picture && { figure: figureOf(referee, picture) }),
    };
  });
  const isCovered = ({ id }: Paragraph): boolean =>
    own.some(
      (it, at) =>
        it.id === id || rulebook[at]?.covers.includes(id) || (id.includes(':') && it.covers?.includes(id)),
    );
  return [...own, ...standard.filter((it) => !isCovered(it))];
}
