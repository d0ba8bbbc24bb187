import type { Subject } from '@shared/api/library';
import { Refused } from '@shared/core/refusal';
import type { Story } from '@shared/core/story';
import { readPicture } from '../files/pictures';
import { binPiece } from '../store/bin';
import { write, type Database } from '../store/database';
import { itemOf } from '../store/items';
import { addPhotograph, captionPhotograph, movePhotograph, storyOf, writeStory } from '../store/stories';
import type { Handlers } from './context';

function change(db: Database, subject: Subject, edit: () => void): Story {
  return write(db, () => {
    itemOf(db, subject.item);
    edit();
    return storyOf(db, subject);
  });
}

function binPhotograph(db: Database, from: Subject, id: number): void {
  const content = storyOf(db, from).photographs.find((photograph) => photograph.id === id);
  if (!content) throw new Refused('not-found', 'That photograph has been removed already.');
  const name = content.caption || 'A photograph';
  movePhotograph(db, id, {
    item: binPiece(db, { kind: 'photograph', name, summary: '', from, content }),
    part: '',
  });
}

export const storyHandlers: Handlers<'story'> = {
  'story.get': ({ db }, subject) => storyOf(db, subject),
  'story.write': ({ db }, input) => change(db, input, () => writeStory(db, input, input)),
  'story.addPhotograph': ({ db }, input) =>
    change(db, input, () => addPhotograph(db, input, readPicture(input.fileName, input.bytes))),
  'story.caption': ({ db }, input) =>
    change(db, input, () => captionPhotograph(db, input, input.photograph, input.caption)),
  'story.removePhotograph': ({ db }, input) =>
    change(db, input, () => binPhotograph(db, input, input.photograph)),
};
