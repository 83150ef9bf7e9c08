import { computed, signal } from '@preact/signals';

export type Device = 'keyboard' | 'mouse' | 'touch' | 'pad';

/** What the player last pointed or found his way with. A shortcut beside the mouse changes nothing. */
export const device = signal<Device>('mouse');

/** Whether he has no pointer, and so needs a cursor on the board and the focus in a menu. */
export const isSteered = computed(() => device.value === 'keyboard' || device.value === 'pad');
