import { PAD_BUTTONS, type PadButton } from '../table/control.ts';

/** How far a stick is tilted before it counts as the d-pad. */
const TILT = 0.5;
const FIRST_REPEAT_MILLISECONDS = 350;
const REPEAT_MILLISECONDS = 110;

type PadState = Pick<Gamepad, 'axes'> & {
  readonly buttons: readonly Pick<GamepadButton, 'pressed'>[];
};

/** When each button that is down will next repeat. */
export type Held = ReadonlyMap<PadButton, number>;

export interface Press {
  readonly button: PadButton;
  readonly isRepeat: boolean;
}

/** The buttons that are down. The left stick counts as the one way of the d-pad that it is nearest. */
export function downOn({ buttons, axes: [x = 0, y = 0] }: PadState): PadButton[] {
  const down = PAD_BUTTONS.filter((_, place) => buttons[place]?.pressed);
  if (Math.hypot(x, y) < TILT) return down;
  if (Math.abs(x) > Math.abs(y)) return [...down, x > 0 ? 'Right' : 'Left'];
  return [...down, y > 0 ? 'Down' : 'Up'];
}

/** What has been newly pressed, or held long enough to repeat. */
export function pressesOf(
  down: readonly PadButton[],
  before: Held,
  now: number,
): { readonly presses: readonly Press[]; readonly held: Held } {
  const held = new Map<PadButton, number>();
  const presses: Press[] = [];
  for (const button of new Set(down)) {
    const due = before.get(button);
    const isRepeat = due !== undefined;
    if (isRepeat && now < due) held.set(button, due);
    else {
      held.set(button, now + (isRepeat ? REPEAT_MILLISECONDS : FIRST_REPEAT_MILLISECONDS));
      presses.push({ button, isRepeat });
    }
  }
  return { presses, held };
}
