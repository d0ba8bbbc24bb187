const FILES = import.meta.glob<string>('./*.yaml', { query: '?raw', import: 'default', eager: true });

/** The text of each game that ships as a document, by its id, which is also the name of its file. */
export const SHELF_TEXTS: ReadonlyMap<string, string> = new Map(
  Object.entries(FILES).map(([path, text]) => [path.slice('./'.length, -'.yaml'.length), text]),
);
