/** American spellings, whole or half typed, and the British that the rules are written in. */
const SPELLINGS: readonly (readonly [RegExp, string])[] = [
  [/(arm|neighb)or/, '$1our'],
  [/^maneu/, 'manoeu'],
  [/euver(?=i|ed)/, 'euvr'],
  [/euver?(?=s|$)|euve$/, 'euvre'],
  [/^defens/, 'defenc'],
  [/^(cent|met)er/, '$1re'],
  [/^specialt/, 'specialit'],
];

/** What a keyboard types, and every character that it may stand for. */
const LOOKALIKES: Readonly<Record<string, string>> = {
  "'": '’',
  '-': '[-−– ]',
  x: '[x×]',
};

/** From this length, a word is found whichever of its letters are doubled. */
const LONG_WORD = 7;
const MOST_WORDS = 12;
const LONGEST_WORD = 40;

function patternOf(typed: string): string {
  const british = SPELLINGS.reduce((word, [from, to]) => word.replace(from, to), typed);
  const singular = british.replace(/(?<=[a-z]{2}[^s'])s$/, '');
  const body = singular.replace(/[^a-wyz0-9]/g, (sign) => LOOKALIKES[sign] ?? `\\${sign}`);
  const spelt =
    /^[a-z]+$/.test(typed) && typed.length >= LONG_WORD
      ? body.replace(/([a-wyz])\1*/g, '$1{1,2}')
      : body;
  // A word matches from its start. A number, or a lone letter, must also end where it does.
  const start = /^\w/.test(typed) ? '\\b' : '';
  const end = /\d$/.test(typed) ? '(?!\\d)' : /^[a-z]$/.test(typed) ? '\\b' : '';
  return start + spelt + end;
}

/** A pattern for each word of a search. */
export function wordsOf(sought: string): RegExp[] {
  return sought
    .toLowerCase()
    .replaceAll('’', "'")
    .replace(/[−–]/g, '-')
    .split(/[\s,;"“”]+/)
    .filter(Boolean)
    .slice(0, MOST_WORDS)
    .map((word) => new RegExp(patternOf(word.slice(0, LONGEST_WORD)), 'i'));
}

/** A text in pieces, with what the words match at the odd places. */
export function splitByWords(text: string, words: readonly RegExp[]): string[] {
  if (words.length === 0) return [text];
  return text.split(new RegExp(`(${words.map(({ source }) => source).join('|')})`, 'i'));
}
