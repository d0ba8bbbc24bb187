import { ipcMain, type IpcMainInvokeEvent } from 'electron';
import type { Ask, InputOf, RequestName } from '@shared/api';
import { patchSender, type PatchReply } from '@shared/api/patches';
import { replyTo, type Reply } from '@shared/api/reply';
import { Refused } from '@shared/core/refusal';
import { isDiskTrouble } from '../disk/errors';
import { REQUEST_CHANNEL } from './channels';
import { logError } from './log';
import { ORIGIN } from './protocol';
import { mainWindow } from './window';

function isFromOurPage({ senderFrame }: IpcMainInvokeEvent): boolean {
  return senderFrame === mainWindow()?.webContents.mainFrame && senderFrame?.origin === ORIGIN;
}

/** Long answers that are plain JSON. The bridge into the page copies an object field by field, and a string at once. */
const BULKY: readonly RequestName[] = ['library.list', 'match.open'];

/** The window's only way in. The sender is checked here, and the input by the services. */
export function answerRequests(ask: Ask): void {
  const asPatch = patchSender();
  ipcMain.handle(
    REQUEST_CHANNEL,
    async (
      event,
      name: RequestName,
      input: InputOf<RequestName>,
      held: unknown,
    ): Promise<Reply | PatchReply> => {
      const reply = await replyTo(async () => {
        if (!isFromOurPage(event)) throw new Refused('not-our-page', 'That page may not make requests.');
        try {
          return await ask(name, input);
        } catch (error) {
          if (!(error instanceof Refused) || isDiskTrouble(error)) logError(error, name);
          throw error;
        }
      });
      if (!('value' in reply)) return reply;
      const patch = typeof held === 'number' ? asPatch(reply.value, held) : null;
      return patch ?? (BULKY.includes(name) ? { json: JSON.stringify(reply.value) } : reply);
    },
  );
}
