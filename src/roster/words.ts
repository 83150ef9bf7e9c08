/** An id as a label: `heavy-armour` gives "Heavy armour". */
export function capitalised(words: string): string {
  return words.charAt(0).toUpperCase() + words.slice(1).replaceAll('-', ' ');
}
