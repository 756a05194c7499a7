/** What the campaign tells the game page of the level that the address names. */
export interface LevelGuide {
  /** That of the level's Setup. */
  query: string;
  /** Empty for a level that teaches nothing new. */
  lesson: string;
  /** The next level's number, if there is one. */
  next: number | null;
}

export const MAP_ADDRESS = "#/shisen/levels";
