import type { CheckedInputOf } from '@shared/api';
import type { ResultsReading } from '@shared/api/seasons';
import { seededDice } from '@shared/core/dice/dice';
import { emptySeason } from '@shared/season/running/founding';
import { importResults, type Imported } from '@shared/season/running/importing';
import { differencesFromStated } from '@shared/season/running/stated-totals';
import { isRun, racePart, type Season } from '@shared/season/season';
import { resultsIn } from '../files/results';
import { openBook } from '../files/sheets';
import type { Book } from '../files/sheets/sheet';
import { catalogOf } from '../store/catalog';
import { read, write, type Database } from '../store/database';
import { freeName, bracketedNames } from '../store/items';
import { insertSeason, loadSeason } from '../store/seasons';
import { storyOf, writeStory } from '../store/stories';
import { freshSeed } from './context';
import { updateSeasonViaBin } from './season-bin';

type Input = CheckedInputOf<'season.import'>;

function noteOnBonuses({ races }: Season): string[] {
  const hasBonuses = races.some(({ results }) => results.some(({ bonus = 0 }) => bonus > 0));
  return hasBonuses && races.some((race) => !isRun(race) && !race.bonusOnOffer)
    ? [
        'Who can still take the title is worked out with no bonus in the races to come. If there is one, give the bonus on offer.',
      ]
    : [];
}

function imported(
  db: Database,
  input: Input,
  book: Book,
): Imported & { before: Season; reading: ResultsReading; dates: (string | undefined)[] } {
  const before =
    input.into === undefined
      ? emptySeason(freeName(db, 'season', bracketedNames(input.name)))
      : loadSeason(db, input.into);
  const file = resultsIn(book, input.lowPoint ?? before.lowPoint);
  const after = importResults(catalogOf(db), before, file, input, seededDice(freshSeed()));
  const warnings = [
    ...differencesFromStated(file, after, input),
    ...file.notes,
    ...noteOnBonuses(after.season),
  ];
  return {
    ...after,
    before,
    dates: file.races.map(({ date }) => date),
    reading: { readAs: file.readAs, columns: file.columns, warnings },
  };
}

export async function previewResults(
  db: Database,
  input: Input,
): Promise<ResultsReading & { season: Season }> {
  const book = await openBook(input);
  const { season, reading } = read(db, () => imported(db, input, book));
  return { season, ...reading };
}

/** A race keeps the date that it has. */
export async function storeResults(db: Database, input: Input): Promise<ResultsReading & { id: number }> {
  const book = await openBook(input);
  return write(db, () => {
    const { before, season, races, reading, dates } = imported(db, input, book);
    if (input.into !== undefined) updateSeasonViaBin(db, input.into, before, season);
    const id = input.into ?? insertSeason(db, season);
    races.forEach((race, at) => {
      const [subject, date] = [{ item: id, part: racePart(race) }, dates[at]];
      const story = date && storyOf(db, subject);
      if (story && story.date === null) writeStory(db, subject, { notes: story.notes, date });
    });
    return { id, ...reading };
  });
}
