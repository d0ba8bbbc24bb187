/** How a match of a season or a campaign ended, as much as its picture needs. */
export interface Ending {
  rules: string;
  state: unknown;
}
