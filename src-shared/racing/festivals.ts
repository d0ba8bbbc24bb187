/** The games of the Roman year, in their order. */
export const FESTIVALS = [
  'Equirria',
  'Ludi Megalenses',
  'Ludi Ceriales',
  'Ludi Apollinares',
  'Consualia',
  'Ludi Romani',
  'Ludi Plebeii',
];
