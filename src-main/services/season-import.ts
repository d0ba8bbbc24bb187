import type { CheckedInputOf } from '@shared/api';
import type { ResultsReading } from '@shared/api/seasons';
import { seededDice } from '@shared/core/dice/dice';
import { emptySeason } from '@shared/season/running/founding';
import { importResults, type Imported } from '@shared/season/running/importing';
import { differencesFromStated } from '@shared/season/running/stated-totals';
import { racePart, type Season } from '@shared/season/season';
import { resultsIn } from '../files/results';
import { openBook } from '../files/sheets';
import { catalogOf } from '../store/catalog';
import { read, write, type Database } from '../store/database';
import { freeName, bracketedNames } from '../store/items';
import { insertSeason, loadSeason } from '../store/seasons';
import { storyOf, writeStory } from '../store/stories';
import { freshSeed } from './context';
import { updateSeasonViaBin } from './season-bin';

type Input = CheckedInputOf<'season.import'>;

function imported(
  db: Database,
  input: Input,
  file: ReturnType<typeof resultsIn>,
): Imported & { before: Season; reading: ResultsReading } {
  const before =
    input.into === undefined
      ? emptySeason(freeName(db, 'season', bracketedNames(input.name)))
      : loadSeason(db, input.into);
  const after = importResults(catalogOf(db), before, file, input, seededDice(freshSeed()));
  const warnings = [...differencesFromStated(file, after, input), ...file.notes];
  return { ...after, before, reading: { readAs: file.readAs, columns: file.columns, warnings } };
}

export async function previewResults(
  db: Database,
  input: Input,
): Promise<ResultsReading & { season: Season }> {
  const file = resultsIn(await openBook(input));
  const { season, reading } = read(db, () => imported(db, input, file));
  return { season, ...reading };
}

/** A race keeps the date that it has. */
export async function storeResults(db: Database, input: Input): Promise<ResultsReading & { id: number }> {
  const file = resultsIn(await openBook(input));
  return write(db, () => {
    const { before, season, races, reading } = imported(db, input, file);
    if (input.into !== undefined) updateSeasonViaBin(db, input.into, before, season);
    const id = input.into ?? insertSeason(db, season);
    races.forEach((race, at) => {
      const [subject, date] = [{ item: id, part: racePart(race) }, file.races[at]?.date];
      const story = date && storyOf(db, subject);
      if (story && story.date === null) writeStory(db, subject, { notes: story.notes, date });
    });
    return { id, ...reading };
  });
}
