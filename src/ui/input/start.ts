import { effect } from '@preact/signals';
import { device, isSteered } from './device.ts';
import { HELP_KEY, showsHelp } from './help/open.ts';

function onPointer({ pointerType }: PointerEvent): void {
  device.value = pointerType === 'mouse' ? 'mouse' : 'touch';
}

function onKey(event: KeyboardEvent): void {
  const { key, repeat, target } = event;
  const isOnButton = target instanceof Element && target.matches('button, a, summary');
  const isPress = isOnButton && (key === 'Enter' || key === ' ');
  // Arrows in a field are part of typing, and on a board they have controls of their own.
  const isRoaming =
    key.startsWith('Arrow') &&
    (isOnButton || target === document.body) &&
    document.querySelector('main.menu, .space');
  const isSteering = key === 'Tab' || key === HELP_KEY || isPress || isRoaming;
  if (isSteering || device.value === 'pad') device.value = 'keyboard';
  // The focus lands on the next screen's chief button, which a held key would press too.
  if (isPress && repeat) event.preventDefault();
  if (key !== HELP_KEY) return;
  event.preventDefault();
  showsHelp.value = !showsHelp.value;
}

/** Notices which device is in use, and fetches the code for it only then. */
export function watchDevices(): void {
  if (matchMedia('(pointer: coarse)').matches) device.value = 'touch';
  addEventListener('pointerdown', onPointer, { capture: true });
  addEventListener('pointermove', onPointer, { capture: true });
  addEventListener('keydown', onKey, { capture: true });
  addEventListener('gamepadconnected', async () => (await import('./pad/poll.ts')).startPolling());
  effect(() => {
    document.documentElement.dataset.device = device.value;
    if (isSteered.value) void import('./menu-keys.ts').then(({ steerMenus }) => steerMenus());
    if (device.value !== 'mouse') void import('./titles.ts').then(({ showTitles }) => showTitles());
  });
}
