/** Rosters as plain objects in New Recruit's shape, and the same as BattleScribe writes them. */
export const pick = (name, type, number = 1, points = 0, more = {}) => ({
  name,
  type,
  number,
  costs: [
    { name: ' PL', value: 3 },
    { name: ' Points', value: points },
  ],
  ...more,
});

export const statLine = (name, stats) => ({
  name,
  typeName: 'Profile',
  characteristics: Object.entries(stats).map(([label, value]) => ({ name: label, $text: `${value}` })),
});

export const WARBAND = {
  name: 'Räuber & Co',
  gameSystemName: 'Border Wars',
  costs: [{ name: 'pts', value: 331 }],
  forces: [
    {
      selections: [pick('Game Size', 'upgrade', 1, 0, { selections: [pick('Skirmish', 'upgrade')] })],
      forces: [
        {
          selections: [
            pick('Hedge Shaman', 'model', 1, 75, {
              profiles: [statLine('Hedge Shaman', { M: '4"', WS: 3, S: 3, T: 4, W: 2, Ld: 8 })],
            }),
            pick('Pikemen', 'unit', 1, 10, {
              profiles: [statLine('Pikeman', { M: 4, WS: 4, S: 3, T: 3, W: 1, Ld: 7 })],
              selections: [
                pick('Pikeman', 'model', 19, 95),
                pick('Sergeant', 'model', 1, 15, { selections: [pick('Light armour', 'upgrade', 1, 1)] }),
              ],
            }),
            pick('Outriders', 'upgrade', 1, 0, {
              selections: [pick('Troop', 'upgrade', 1, 0, { selections: [pick('Rider', 'model', 5, 90)] })],
            }),
            pick('Rabble', 'unit', 1, 0, { selections: [pick('15 Rabble', 'upgrade', 3, 45)] }),
          ],
        },
      ],
    },
  ],
};

const escaped = (text) => String(text).replace(/[&<"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

function element(tag, { $text = '', ...fields }) {
  const [lists, attributes] = [true, false].map((list) =>
    Object.entries(fields).filter(([, value]) => Array.isArray(value) === list),
  );
  const inner = lists.map(
    ([name, items]) =>
      `\n<${name}>${items.map((item) => element(name.replace(/ies$/, 'y').replace(/s$/, ''), item)).join('')}</${name}>`,
  );
  return `<${tag}${attributes.map(([name, value]) => ` ${name}="${escaped(value)}"`).join('')}>${escaped($text)}${inner.join('')}</${tag}>`;
}

export const asXml = (roster) => `<?xml version="1.0" encoding="UTF-8"?>\n${element('roster', roster)}`;
export const asJson = (roster) => JSON.stringify({ roster }, null, 1);
