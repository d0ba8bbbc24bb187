import type { DesignHistory } from '@shared/api/designs';
import { present, Refused } from '@shared/core/refusal';
import { edited, setting } from '@shared/designer/document/edits';
import { freeId } from '@shared/designer/forms/naming';
import { FILE_ORDER } from '@shared/designer/forms/pages';
import { gameIdOf, isSameGame } from '@shared/kit/rule-sets/version-id';
import { writtenRules, writtenText } from '@shared/own-games/written';
import { readPicture } from '../files/pictures';
import { catalogOf } from '../store/catalog';
import { read, write, type Database } from '../store/database';
import { allDesigns, designStore, keepTroopPicture } from '../store/designs';
import { allVersions, gamesIn, storedGame, textOfVersion, versionsOf } from '../store/games';
import { findNamed, itemAtRevision, itemOf, matchesOf, numberedNames } from '../store/items';
import { insertMatch } from '../store/matches';
import { putPicture } from '../store/stories';
import { writing, type Handlers } from './context';
import { givenIn, insertDesign, updateDesign } from './design-kind';
import { importGame } from './game-import';
import { reservedIds } from './game-kind';
import { begunForPerson } from './matches';

/** Those of the built-in games, the shelf's and the library's, but for the one that has this version. */
function takenIds(db: Database, kept: string | null): string[] {
  const isOthers = (rules: string): boolean => kept === null || !isSameGame(rules, kept);
  const stored = allVersions(db).filter(isOthers);
  const games = [...new Set(stored.map(gameIdOf))].filter((game) => storedGame(db, game));
  const shipped = gamesIn(db).shipped().filter(isOthers).map(gameIdOf);
  return [...reservedIds(catalogOf(db)), ...shipped, ...games];
}

function create(db: Database, text: string, wanted: string): number {
  const series = numberedNames(
    wanted
      .replace(/[\s\p{Cc}]+/gu, ' ')
      .trim()
      .slice(0, 90) || 'My game',
  );
  let attempt = 1;
  while (findNamed(db, 'design', series(attempt)) ?? findNamed(db, 'game', series(attempt))) attempt++;
  const name = series(attempt);
  const id = freeId(name, [
    ...takenIds(db, null),
    ...allDesigns(db).map((design) => givenIn(design.text, 'id')),
  ]);
  return insertDesign(
    db,
    name,
    edited(text, [setting(['id'], id, FILE_ORDER), setting(['name'], name, FILE_ORDER)]),
    null,
  );
}

/** One with no work in it since it was last kept moves on to a version that has been imported meanwhile. */
function designOfGame(db: Database, version: string): number {
  const { id: rules, name } = writtenRules(catalogOf(db), version);
  const text = writtenText(catalogOf(db), rules);
  if (catalogOf(db).isShipped(rules)) return create(db, text, `My ${name}`);
  const design = allDesigns(db).find(({ kept }) => kept !== null && isSameGame(kept, rules));
  if (!design) return insertDesign(db, name, text, rules);
  if (design.kept !== rules && design.text === textOfVersion(db, design.kept ?? '')) {
    updateDesign(db, design.id, text);
    designStore.put(db, design.id, { text, kept: rules });
  }
  return design.id;
}

function keep(db: Database, id: number): string {
  const { name } = itemOf(db, id, 'design');
  const { text, kept } = designStore.one(db, id);
  const game = givenIn(text, 'id').toLowerCase();
  if (takenIds(db, kept).includes(game))
    throw new Refused(
      'id-taken',
      `Another game has the short name “${game}”. Give this one another, under “The game”.`,
    );
  const { rules } = importGame(db, { fileName: name, bytes: Buffer.from(text) }).game;
  designStore.put(db, id, { text, kept: rules });
  return rules;
}

function historyOf(db: Database, id: number): DesignHistory {
  const { kept } = designStore.one(db, itemOf(db, id, 'design').id);
  const game = kept === null ? '' : gameIdOf(kept);
  const versions = versionsOf(db, game).map((version) => ({
    ...version,
    text: textOfVersion(db, version.rules) ?? '',
    isCurrent: catalogOf(db).ownVersion(game) === version.rules,
  }));
  return { versions, trials: matchesOf(db, id).reverse(), takenIds: takenIds(db, kept) };
}

export const designHandlers: Handlers<'design'> = {
  'design.create': writing(({ db }, { text, name }) => itemOf(db, create(db, text, name))),
  'design.ofGame': writing(({ db }, { rules }) => itemOf(db, designOfGame(db, rules))),
  'design.open': ({ db }, { id }) =>
    read(db, () => ({ item: itemOf(db, id, 'design'), content: designStore.one(db, id).text })),
  'design.save': writing(({ db }, { content, ...at }) => {
    updateDesign(db, itemAtRevision(db, 'design', at).id, content);
    return itemOf(db, at.id);
  }),
  'design.unkept': ({ db, catalog }) =>
    read(db, () =>
      allDesigns(db)
        .filter(
          ({ kept, text }) =>
            kept === null || !catalog.ownVersion(gameIdOf(kept)) || text !== textOfVersion(db, kept),
        )
        .map(({ id }) => itemOf(db, id))
        .filter(({ archived }) => !archived),
    ),
  'design.history': ({ db }, { id }) => read(db, () => historyOf(db, id)),
  'design.keep': writing(({ db }, { id }) => ({ rules: keep(db, id) })),
  'design.try': writing(({ db, catalog }, { id }) => {
    const { name, scenarios } = catalog.ruleSet(keep(db, id));
    const scenario = present(scenarios.find((it) => it.id.endsWith('-clash')) ?? scenarios[0], 'scenario');
    const { match } = begunForPerson(db, { scenario: scenario.id });
    return itemOf(db, insertMatch(db, `${name}: trial ${matchesOf(db, id).length + 1}`, match, id));
  }),

  /** It is drawn again at once, without the camera's notes, because a version's text can never name another hash. */
  async 'design.addPicture'({ db }, { fileName, bytes }) {
    const picture = await (await import('../files/raster')).forCounter(readPicture(fileName, bytes));
    if (!picture) throw new Refused('not-a-picture', `${fileName} is damaged, and cannot be shown.`);
    return write(db, () => {
      const hash = putPicture(db, picture);
      keepTroopPicture(db, hash);
      return hash;
    });
  },

  'design.odds': ({ work }, question) => work('ruleOdds', question),
  'design.oddsAgainstAll': ({ work }, question) => work('oddsAgainstAll', question),
  'design.play': ({ work }, round) => work('playRound', round),
};
