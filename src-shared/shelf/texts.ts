const FILES = import.meta.glob<string>(['./*.yaml', '!./ancients.yaml', '!./musket.yaml'], {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** The text of each game that ships as a document, by its id, which is also the name of its file. The two that go by their plain ids, and not by their versions', are among the built-in games. */
export const SHELF_TEXTS: ReadonlyMap<string, string> = new Map(
  Object.entries(FILES).map(([path, text]) => [path.slice('./'.length, -'.yaml'.length), text]),
);
