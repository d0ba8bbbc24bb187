import type { Story, Subject } from '@shared/api/library';
import { readPicture } from '../files/pictures';
import { write, type Database } from '../store/database';
import { itemOf } from '../store/items';
import { addPhotograph, captionPhotograph, removePhotograph, storyOf, writeStory } from '../store/stories';
import type { Handlers } from './context';

function change(db: Database, subject: Subject, edit: () => void): Story {
  return write(db, () => {
    itemOf(db, subject.item);
    edit();
    return storyOf(db, subject);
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
    change(db, input, () => removePhotograph(db, input, input.photograph)),
};
