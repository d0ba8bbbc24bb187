import { present } from '../../core/refusal';
import { within } from '../../core/words';
import { aimInWords, motiveInWords, termsInWords, verbOf } from '../map/motives';
import { styleOf } from '../map/rulers';
import { sideOf, type Campaign } from '../record/campaign';
import type { Fact } from '../record/facts';
import { powerOf, type WarMap } from '../template/map';
import type { Ruler } from '../template/rulers';

type Statecraft = Extract<
  Fact,
  { type: 'warDeclared' | 'allianceEnded' | 'proposalAnswered' | 'crownPassed' | 'aimGained' | 'nationFell' }
>;

export function statecraftInWords(campaign: Campaign, map: WarMap, fact: Statecraft): string {
  const nation = (id: string): string => within(sideOf(campaign, id).name);
  const crown = (by: string, id: string): string =>
    by === sideOf(campaign, id).name ? by : `${by} of ${nation(id)}`;
  const ruler = (id: string, index: number): Ruler => present(powerOf(map, id).dynasty?.[index], 'ruler');
  switch (fact.type) {
    case 'warDeclared': {
      const broke = fact.broke ? `betrayed the ${fact.broke} and ` : '';
      return `${crown(fact.by, fact.side)} ${broke}declared war on ${nation(fact.on)}${motiveInWords(campaign, map, fact.motive, fact.on)}.`;
    }
    case 'allianceEnded':
      return `${crown(fact.by, fact.side)} gave up the alliance with ${nation(fact.ally)}${motiveInWords(campaign, map, fact.motive, fact.ally)}.`;
    case 'proposalAnswered': {
      const { from, to, by, motive, answer, accepted, endsWar } = fact;
      const [asked, answered] = [
        motiveInWords(campaign, map, motive, to),
        motiveInWords(campaign, map, answer, from),
      ];
      const proposal = `${crown(by[0], from)} ${verbOf(fact)[1]} ${nation(to)} ${termsInWords(map, fact, endsWar)}${asked}`;
      if (accepted && asked === answered) return `${proposal}, and ${by[1]} agreed.`;
      return `${proposal}. ${by[1]} ${accepted ? 'agreed' : 'refused'}${answered}.`;
    }
    case 'crownPassed': {
      const [late, heir] = [ruler(fact.side, fact.from), ruler(fact.side, fact.to)];
      const death = fact.fell ? 'having been killed, the crown' : 'died in the winter, and the crown';
      return `${crown(styleOf(late), fact.side)} ${death} passed to the ${heir.character} ${heir.name}, whose aim was ${aimInWords(map, heir.aim)}.`;
    }
    case 'aimGained': {
      const reigning = ruler(fact.side, fact.ruler);
      return `${crown(styleOf(reigning), fact.side)} had sworn ${aimInWords(map, reigning.aim)}, and now it was done.`;
    }
    case 'nationFell':
      return `That was the end of ${nation(fact.side)}, and its army went home to other masters.`;
  }
}
