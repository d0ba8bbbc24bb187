export type SideId = string;

/** How a side is shown. Sides differ by emblem as well as by colour. */
export interface Livery {
  name: string;
  /** #rrggbb */
  colour: string;
  emblem: string;
}

export interface Side extends Livery {
  id: SideId;
}
