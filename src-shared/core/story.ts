export interface Story {
  /** YYYY-MM-DD */
  date: string | null;
  notes: string;
  photographs: { id: number; picture: string; caption: string }[];
}
