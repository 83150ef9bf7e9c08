import type { Tag } from '../../rulebook/index.ts';
import { across, BLANK, modifier, type Table, table } from '../table.ts';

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
  written('Q35', 'R', 'Ships', [
    ['Ship', 'Hull', 'Thrust', 'Screen'],
    ['Frigate', 5, 6, 0],
    ['Destroyer', 9, 6, 0],
    ['Light cruiser', 15, 6, 1],
    ['Heavy cruiser', 24, 4, 1],
  ]),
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
  written('U22', 'P', 'The opening approach', [
    ['Approach', 'Defender'],
    ['Head on', modifier(2)],
    ['Side', 0],
    ['Behind', -2],
  ]),
  written('U22', 'P', 'Difference in speed', [
    ['Metres a second', 'SN'],
    ['up to 25', 0],
    ['up to 50', -1],
    ['up to 100', -2],
    ['up to 250', -3],
    ['up to 400', -4],
    ['over 400', -5],
    ['Afterburners', -6],
  ]),
  written('U22', 'P', 'Stance', [
    ['Stance', 'Gunnery', 'Resisting'],
    ['Full attack', modifier(2), -2],
    ['Normal', 0, 0],
    ['Full defence', 'cannot attack', modifier(3)],
  ]),
];
