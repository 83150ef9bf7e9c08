import { focusedControl, reachable, topDialog } from './focus.ts';
import { keepFocus } from './landing.ts';
import { scopeNow } from './layers.ts';
import { roam } from './roaming.ts';
import { DIRECTIONS } from './steering.ts';
import { BOARDS } from './table/control.ts';

/** A menu screen's way back is the first button of its foot, or of its bar. */
export const WAY_BACK = ':is(main.menu footer.spread, .builder-bar) > .button:first-child';
/** Controls that have no use of their own for the arrows. */
const PLAIN = 'a, button, summary, [type=checkbox]';

export function leaveMenu(): void {
  reachable()
    .find((each) => each.matches(WAY_BACK))
    ?.click();
}

function onKey(event: KeyboardEvent): void {
  const { key, altKey, repeat, defaultPrevented } = event;
  const from = focusedControl();
  if (!from || altKey || defaultPrevented || topDialog() || BOARDS.includes(scopeNow())) return;
  if (key === 'Escape' && !repeat && from.matches(`${PLAIN}, [type=radio]`)) leaveMenu();
  const way = Object.entries(DIRECTIONS).find(([name]) => key.toLowerCase() === `arrow${name}`);
  if (!way || !from.matches(PLAIN)) return;
  event.preventDefault();
  // They pass over a field, whose value the next press would change. Tab reaches it.
  const plain = reachable().filter((each) => each.matches(PLAIN));
  roam(from, way[1], plain);
}

/** A game's menus are expected to answer to the arrows, and to Escape. */
export function steerMenus(): void {
  addEventListener('keydown', onKey);
  keepFocus();
}
