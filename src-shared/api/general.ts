import { z } from 'zod';
import { idSchema, nameSchema } from '../core/schemas';
import { campaignLinkSchema } from '../general/campaign-link';
import { actionSchema } from '../general/mind/actions';
import { PREDICAMENTS, type Predicament } from '../general/mind/advice';
import { setupSchema } from '../general/setup';
import type { Revelation } from '../general/shown/revelation';
import type { BattleView } from '../general/shown/view';
import { surprisesSchema, type Surprises } from '../general/surprise-tables';
import type { Item } from './library';
import { answering, atRevision, byId, nothing, seedSchema } from './request';

export interface OpenGeneral {
  item: Item;
  view: BattleView;
  canUndo: boolean;
  /** Null until the battle is over. */
  revelation: Revelation | null;
  /** The campaign or club that is to have the result. */
  campaign: { id: number; name: string; hasResult: boolean } | null;
}

const opened = answering<OpenGeneral>();

export const generalRequests = {
  /** He makes his plan and deploys. */
  'general.create': opened(
    z.object({
      name: nameSchema.optional(),
      seed: seedSchema,
      setup: setupSchema,
      link: campaignLinkSchema.optional(),
    }),
  ),
  'general.open': opened(byId),
  'general.act': opened(atRevision.extend({ action: actionSchema })),
  'general.undo': opened(atRevision),
  /** What one of his units does now. Nothing is stored. */
  'general.advice': answering<string>()(
    byId.extend({ unit: idSchema, predicament: z.enum(Object.keys(PREDICAMENTS) as Predicament[]) }),
  ),
  /** His secrets, whether or not the battle is over. The window never asks for this. */
  'general.reveal': answering<Revelation>()(byId),
  /** Gives the result, with the notes and photographs, to the campaign or club. */
  'general.handIn': opened(atRevision),
  /** The latest battle that was set up for this campaign, and whose result it is still waiting for. */
  'general.waiting': answering<Item | null>()(byId),
  /** The tables that the next battle begins with. */
  'general.surprises': answering<Surprises>()(nothing),
  /** For later battles, and with `id` for the rest of that one too. */
  'general.changeSurprises': answering<null>()(
    z.object({ id: z.int().optional(), surprises: surprisesSchema }),
  ),
};
