import type { ImportFile } from '@shared/api/imports';
import { present } from '@shared/core/refusal';
import type { WrittenGame } from '@shared/engine/file/game';
import { readGame } from '@shared/engine/file/read-game';

export interface ExampleGame {
  game: WrittenGame;
  file: ImportFile;
}

const TEXTS = import.meta.glob<string>('../../../examples/games/*.yaml', {
  query: '?raw',
  import: 'default',
  eager: true,
});

export function exampleGames(): ExampleGame[] {
  return Object.values(TEXTS).map((text) => {
    const game = present(readGame(text).game, 'example game');
    return { game, file: { fileName: `${game.id}.yaml`, bytes: new TextEncoder().encode(text) } };
  });
}
