import { z } from 'zod';
import { idSchema, nameSchema } from '../core/schemas';
import { profileSchema, type NamedFighter } from '../kit/arena/fighters';
import { answering } from './request';

const ofRules = z.object({ rules: idSchema });
const all = answering<NamedFighter[]>();

/** The user's own fighters for one rule set. Each request answers with them all, by name. */
export const fighterRequests = {
  'fighter.list': all(ofRules),
  /** Another of the same name refuses it, or with `replace` goes into the bin. The options are those that his gear comes from. */
  'fighter.save': all(
    ofRules.extend({
      name: nameSchema,
      profile: profileSchema,
      options: z.record(z.string(), z.unknown()).default({}),
      replace: z.boolean().default(false),
    }),
  ),
  'fighter.delete': all(ofRules.extend({ name: nameSchema })),
};
