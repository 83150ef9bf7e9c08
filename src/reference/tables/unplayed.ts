import type { Tag } from '../../rulebook/index.ts';
import { across, BLANK, type Table, table } from '../table.ts';

type Row = readonly (string | number)[];

function written(rule: string, tag: Tag, title: string, [headings = [], ...rows]: Row[]): Table {
  const columns = across(
    [...headings.entries()],
    ([, heading]) => String(heading),
    (row: Row, [place]) => row[place] ?? BLANK,
  );
  return table(rule, tag, title, rows, ...columns);
}

/** No code runs these figures, so this is their one copy. Each moves to its rule when that is played. */
export const UNPLAYED_TABLES: readonly Table[] = [
  written('Q36', 'P', 'Experience for a new level', [
    ['Level', 'Skill', 'Quality'],
    [1, 2, 5],
    [2, 8, 20],
    [3, 18, 45],
    [4, 32, 80],
    [5, 50, 125],
  ]),
  written('U16', 'P', 'Damage healed in a day', [
    ['Care', 'Points'],
    ['None', 1],
    ['Field surgery and nursing', 2],
    ['Sickbay', 4],
    ['Hospital', 7],
  ]),
];
