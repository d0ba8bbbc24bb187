import { requireSides } from '../../core/match/loop';
import { HUMAN } from '../../core/match/record';
import type { SideId } from '../../core/side';
import type { Catalog } from '../../kit/rule-sets/catalog';
import { DEFAULT_LEVEL } from '../../players/levels';
import { beginChain } from '../chain/road';
import { beginWar } from '../map/turn';
import type { Campaign, CampaignProgress } from '../record/campaign';
import { addSide, enlist } from '../record/enlisting';
import { LogWriter } from '../record/log-writer';
import { chosenOptions } from '../rule-sets';
import { sidesIn, USUAL_POINTS, type Template } from '../template/template';

export interface Founding {
  name?: string;
  seed?: string;
  /** Laid over the template's own. */
  options?: Readonly<Record<string, unknown>>;
  /** `human` or a level, by side. Unless any is given a person has the first side, or in a club all of them. */
  commanders?: Readonly<Record<SideId, string>>;
  /** The level of any other side. */
  opponent?: string;
}

function nameHeirs(writer: LogWriter): void {
  const { template, heroes } = writer.campaign;
  for (const { hero, heir } of template.lore) {
    const [elder, younger] = [hero, heir].map((origin) => heroes.find((known) => known.origin === origin));
    if (elder && younger) writer.set('heroes', elder.id, { heir: younger.id });
  }
}

export function newCampaign(catalog: Catalog, template: Template, founding: Founding = {}): Campaign {
  const { name = template.name, seed = template.id, commanders, opponent = DEFAULT_LEVEL } = founding;
  const options = chosenOptions(catalog, template, { ...template.options, ...founding.options });
  const course: CampaignProgress = {
    seed,
    rules: [{ from: 1, options, tables: template.tables }],
    counters: template.counters,
    points: template.shape === 'open' ? template.points : USUAL_POINTS,
    corrections: [],
    ending: null,
    stage: null,
    cameBy: null,
    turn: 0,
    ready: [],
    marched: false,
    fog: template.shape === 'map',
    spies: null,
    haunting: null,
  };
  const rows = { sides: [], units: [], heroes: [], forces: [], places: [] };
  const writer = new LogWriter({
    name,
    template,
    course,
    ...rows,
    battles: [],
    duels: [],
    log: [],
    ledger: [],
    treasury: [],
  });
  writer.steer(course);

  const sides = sidesIn(template);
  requireSides(
    sides.map(({ id }) => id),
    Object.keys(commanders ?? {}),
  );
  sides.forEach((side, index) => {
    const usual = !commanders && (index === 0 || template.shape === 'open') ? HUMAN : opponent;
    addSide(writer, side, { commander: commanders?.[side.id] ?? usual });
  });

  if (template.shape === 'chain') beginChain(catalog, writer, template);
  else if (template.shape === 'map') beginWar(catalog, writer, template);
  else
    for (const { side, player, units } of template.members) {
      writer.set('sides', side.id, { player });
      enlist(catalog, writer, units, { side: side.id, kind: 'initial' });
    }
  nameHeirs(writer);
  return writer.close('founding');
}

/** The dice of all that is still to come follow from another seed. */
export function reseeded(campaign: Campaign, seed: string | undefined): Campaign {
  if (seed === undefined || seed === campaign.course.seed) return campaign;
  const writer = new LogWriter(campaign);
  writer.steer({ seed });
  return writer.close('clerical');
}
