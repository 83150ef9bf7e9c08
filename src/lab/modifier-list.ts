import type { Modifier } from '../dice/modifier.ts';
import type { Input } from './inputs.ts';

const MOST_MODIFIERS = 12;
const LONGEST_TERM = 48;
const NAME_FIRST = /^(?<name>.*?)[\s:=]*(?<![\d.])(?<amount>[+-]?\s*\d{1,2})$/;
const AMOUNT_FIRST = /^(?<amount>[+-]?\s*\d{1,2})\s+(?<name>\D+)$/;

/** Null for a term with no amount, or with two. */
function readTerm(term: string): Modifier | null {
  if (term.length > LONGEST_TERM) return null;
  const { name = '', amount } = (NAME_FIRST.exec(term) ?? AMOUNT_FIRST.exec(term))?.groups ?? {};
  if (amount === undefined || /[+-]\s*\d|^\d|[+-]$/.test(name)) return null;
  return { name: name || 'modifier', amount: Number(amount.replace(/\s/g, '')) };
}

function readTerms(text: string): (Modifier | null)[] {
  const terms = text.replace(/[−–]/g, '-').split(/[,;]/);
  return terms.flatMap((term) => term.trim() || []).map(readTerm);
}

/** Reads the text of a `modifierList`. */
export function modifiersIn(text: string): Modifier[] {
  return readTerms(text).filter((term) => term !== null);
}

export function modifiersText(list: readonly Modifier[]): string {
  return list.map(({ name, amount }) => `${name} ${amount < 0 ? '' : '+'}${amount}`).join(', ');
}

/** Named amounts, written as a game master would. */
export function modifierList(label: string): Input<string> {
  return {
    label,
    control: 'text',
    fallback: '',
    usual: [],
    nameOf: (text) => text || 'None',
    takes: `up to ${MOST_MODIFIERS} names, each with an amount under 100, such as "smoke -2, scope +1"`,
    read(text) {
      const terms = readTerms(text);
      return terms.length <= MOST_MODIFIERS && !terms.includes(null) ? text : undefined;
    },
  };
}
