type Stroke = Pick<KeyboardEvent, 'key' | 'code' | 'shiftKey' | 'ctrlKey' | 'metaKey' | 'altKey'>;

const NOT_YET_A_KEY = /^(Shift|Control|Alt|AltGraph|Meta|CapsLock|Dead|Process|Unidentified)$/;

const SHORT_NAMES: Readonly<Record<string, string>> = {
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
  Escape: 'Esc',
  PageUp: 'Page Up',
  PageDown: 'Page Down',
};

/**
 * What a key press may be called, the likeliest first: what it types and then, for the digits of
 * AZERTY and the letters of other alphabets, what its place on the keyboard is known as.
 */
export function chordsOf({ key, code, shiftKey, ctrlKey, metaKey, altKey }: Stroke): string[] {
  if (!key || NOT_YET_A_KEY.test(key)) return [];
  const isCharacter = key.length === 1 && key !== ' ';
  const isLetter = isCharacter && /\p{L}/u.test(key);
  // A mark takes whatever it needs to be typed on this layout: Shift, AltGr or Option.
  if (isCharacter && !isLetter && altKey) return /\d/.test(key) ? [] : [key];
  if (altKey) return [];
  const isShifted = shiftKey && (isLetter || !isCharacter);
  const held = `${ctrlKey || metaKey ? 'Ctrl+' : ''}${isShifted ? 'Shift+' : ''}`;
  const typed = isCharacter ? key.toUpperCase() : key.replace(' ', 'Space');
  const digit = !shiftKey && /^Digit(\d)$/.exec(code)?.[1];
  const letter = isLetter && !/\p{Script=Latin}/u.test(key) && /^Key(.)$/.exec(code)?.[1];
  return [...new Set([typed, digit || letter || typed])].map((name) => held + name);
}

/** A chord as it is printed on a button. */
export function labelOf(chord: string): string {
  return chord
    .split(/\+(?!$)/)
    .map((part) => SHORT_NAMES[part] ?? part)
    .join(' ');
}
