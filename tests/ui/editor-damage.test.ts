import { expect, test } from 'vitest';
import { boardOf } from '../../src/scenario/deploy.ts';
import { damageBetween } from '../../src/ui/editor/board/damage.ts';
import { blankDraft } from '../../src/ui/editor/draft/blank.ts';
import { painted } from '../../src/ui/editor/draft/terrain.ts';
import { dressingOf } from '../../src/ui/parts/map-painters.ts';

const ROOM = blankDraft({ width: 64, height: 48 });
const deckOf = (draft) => ({ board: boardOf(draft), look: dressingOf(draft) });
const zoned = (change) => ({ ...ROOM, zones: [{ x: 10, y: 20, width: 1, height: 1, ...change }] });

test.each([
  ['a crate', painted(ROOM, [{ x: 10, y: 20 }], 'crate'), [{ x: 8, y: 18, width: 5, height: 5 }]],
  ['darkness', zoned({ light: false }), [{ x: 7, y: 17, width: 7, height: 7 }]],
  ['vacuum', zoned({ air: false }), []],
  [
    'a stencil',
    { ...ROOM, stencils: [{ text: 'A1', at: { x: 10.5, y: 20 } }] },
    [{ x: 8, y: 19, width: 6, height: 4 }],
  ],
])('%s repaints only its own part of the deck, coming or going', (_, edited, areas) => {
  expect(damageBetween(deckOf(ROOM), deckOf(edited))).toEqual(areas);
  expect(damageBetween(deckOf(edited), deckOf(ROOM))).toEqual(areas);
});
