import type { z } from 'zod';
import { backupRequests } from './backups';
import { binRequests } from './bin';
import { campaignRequests } from './campaigns';
import { designRequests } from './designs';
import { fighterRequests } from './fighters';
import { fileRequests } from './files';
import { gameRequests } from './games';
import { generalRequests } from './general';
import { libraryRequests } from './library';
import { matchRequests } from './matches';
import { planRequests } from './plans';
import type { PatchReply } from './patches';
import type { Reply } from './reply';
import type { Request } from './request';
import { rosterRequests } from './rosters';
import { sandboxRequests } from './sandbox';
import { seasonRequests } from './seasons';
import { workshopRequests } from './workshop';

/** The whole contract between the window, or the command line, and the services. */
export const REQUESTS = {
  ...libraryRequests,
  ...backupRequests,
  ...binRequests,
  ...matchRequests,
  ...seasonRequests,
  ...campaignRequests,
  ...sandboxRequests,
  ...planRequests,
  ...rosterRequests,
  ...fighterRequests,
  ...fileRequests,
  ...gameRequests,
  ...designRequests,
  ...generalRequests,
  ...workshopRequests,
};

type Requests = typeof REQUESTS;
export type RequestName = keyof Requests;
export type InputOf<Name extends RequestName> = z.input<Requests[Name]['input']>;
export type CheckedInputOf<Name extends RequestName> = z.output<Requests[Name]['input']>;
export type OutputOf<Name extends RequestName> =
  Requests[Name] extends Request<z.ZodType, infer Output> ? Output : never;

export type Ask = <Name extends RequestName>(name: Name, input: InputOf<Name>) => Promise<OutputOf<Name>>;

/** What the main process tells the window unasked: a menu's command, a file from the desktop, or news. */
export type Signal =
  | { type: 'go'; to: string }
  | { type: 'manual'; here: boolean }
  | { type: 'copyView' }
  | { type: 'file'; fileName: string; bytes: Uint8Array }
  | { type: 'notice'; text: string; trouble?: boolean }
  | { type: 'working'; text: string; isOver: boolean }
  | { type: 'libraryChanged' };

/** All that the window can reach of the main process. */
export interface Bridge {
  request(name: RequestName, input: unknown): Promise<Reply>;
  /** With the serial of the answer that it holds, the window may be sent a patch to that. */
  request(name: RequestName, input: unknown, held: number): Promise<Reply | PatchReply>;
  onSignal(listener: (signal: Signal) => void): void;
}
