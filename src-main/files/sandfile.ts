import { zipSync } from 'fflate';
import { z } from 'zod';
import { MOST_SANDFILE_MEGABYTES } from '@shared/api/files';
import { Refused } from '@shared/core/refusal';
import { checked, idSchema, nameSchema } from '@shared/core/schemas';
import { picturesNamedIn } from '@shared/own-games/pictures';
import { editsSchema } from '@shared/report/edits';
import { hashOf, type StoredPicture } from '../store/stories';
import { MEGABYTE, LIMITS, requireJsonWithinLimits } from './limits';
import { readPicture } from './pictures';
import { entriesOf, isZip, unpack } from './zip';

/** Rises when an older Sandtable could no longer read the file. A match carries its own rules' version besides. */
const SANDFILE_VERSION = 2;

const [LABEL, ITEM] = ['sandtable.json', 'item.json'];

const hashSchema = z.string().regex(/^[0-9a-f]{64}$/);
const labelSchema = z.object({ version: z.int().min(1), sha256: z.unknown().optional() });
const storySchema = z.object({
  date: z.iso.date().nullable(),
  notes: z.string().max(200_000),
  photographs: z.array(z.object({ picture: hashSchema, caption: z.string().max(500) })),
});
const packedSchema = z.object({
  kind: idSchema,
  name: z.string().max(300),
  content: z.unknown(),
  stories: z.record(z.string().max(60), storySchema),
  figures: z.record(
    z.string().max(200),
    z.object({ shown: z.boolean(), caption: z.string().max(500).nullable() }),
  ),
  report: editsSchema.optional(),
});
const itemSchema = packedSchema.extend({
  name: nameSchema,
  matches: z.record(z.string(), packedSchema),
  /** The text of each version of a user's game that it or its matches use, its own first. */
  games: z.record(idSchema, z.string()).optional(),
});

/** An item with all that the user has added to it. */
export type PackedItem = z.infer<typeof packedSchema>;

/** One item whole. Its matches go by the ids that its content knows them by. */
export interface Sandfile {
  item: z.infer<typeof itemSchema>;
  pictures: StoredPicture[];
}

export function picturesShown({ matches, ...item }: Sandfile['item']): string[] {
  const stories = [item, ...Object.values(matches)].flatMap((packed) => Object.values(packed.stories));
  return [...new Set(stories.flatMap(({ photographs }) => photographs.map(({ picture }) => picture)))];
}

/** Those that its games name for their troops. A file carries such of them as its library had. */
export function troopPicturesIn({ kind, content, games = {} }: Sandfile['item']): string[] {
  const design = kind === 'design' ? z.object({ text: z.string() }).safeParse(content).data : undefined;
  return picturesNamedIn([...Object.values(games), design?.text ?? '']);
}

/** A zip of a label, the item as JSON, and its pictures under their hashes. What could not be read back is refused. */
export function writeSandfile({ item, pictures }: Sandfile): Uint8Array {
  const json = Buffer.from(JSON.stringify(item));
  const label = Buffer.from(JSON.stringify({ version: SANDFILE_VERSION, sha256: hashOf(json) }));
  const size = pictures.reduce((sum, { bytes }) => sum + bytes.length + 300, json.length);
  if (json.length > LIMITS.megabytes * MEGABYTE || size > MOST_SANDFILE_MEGABYTES * MEGABYTE)
    throw new Refused(
      'file-too-large',
      `${item.name} is too large for one file, which holds ${LIMITS.megabytes} MB of records and ${MOST_SANDFILE_MEGABYTES} MB in all. A backup of the library has no limit.`,
    );
  requireJsonWithinLimits(item.name, json.toString());
  return zipSync({
    [LABEL]: label,
    [ITEM]: json,
    ...Object.fromEntries(pictures.map(({ bytes }) => [`pictures/${hashOf(bytes)}`, [bytes, { level: 0 }]])),
  });
}

export function isSandfile(fileName: string, bytes: Uint8Array): boolean {
  return isZip(bytes) && entriesOf(fileName, bytes).has(LABEL);
}

export function readSandfile(fileName: string, bytes: Uint8Array): Sandfile {
  const damaged = (cause: string): Refused => new Refused('damaged', `${fileName} is damaged: ${cause}.`);
  const entry = (name: string): Uint8Array => unpack(fileName, bytes, [name]).get(name) ?? new Uint8Array();
  const parsed = <T>(schema: z.ZodType<T>, json: Uint8Array): T => {
    const text = new TextDecoder().decode(json);
    requireJsonWithinLimits(fileName, text);
    let value: unknown;
    try {
      value = JSON.parse(text);
    } catch {
      throw damaged('it cannot be read as JSON');
    }
    return checked(schema, value, `${fileName} is damaged`, { locate: true });
  };

  const { version, sha256 } = parsed(labelSchema, entry(LABEL));
  if (version > SANDFILE_VERSION)
    throw new Refused(
      'newer-file',
      `${fileName} was made by a newer Sandtable (format ${version}; this one reads up to ${SANDFILE_VERSION}).`,
    );
  const json = entry(ITEM);
  if (hashOf(json) !== sha256) throw damaged('it has been changed since it was made');
  const item = parsed(itemSchema, json);
  const names = [...new Set([...picturesShown(item), ...troopPicturesIn(item)])].map(
    (hash) => `pictures/${hash}`,
  );
  // Pictures hardly pack, so they unpack to little more than the file's own size.
  const room = Math.min(MOST_SANDFILE_MEGABYTES, LIMITS.megabytes + bytes.length / MEGABYTE);
  const pictures = [...unpack(fileName, bytes, names, room)].map(([name, picture]) => {
    if (name !== `pictures/${hashOf(picture)}`) throw damaged('one of its pictures has been changed');
    return readPicture(`A picture in ${fileName}`, picture);
  });
  return { item, pictures };
}
