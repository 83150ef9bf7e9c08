type Part = string | false | null | undefined;

/** Joins what there is to say, with a full stop after each part so that a voice pauses there. */
export function sentences(parts: readonly Part[]): string {
  return parts
    .flatMap((part) => (part ? part.replaceAll(' · ', ', ').trim() : []))
    .map((part) => (/[.!?]$/.test(part) ? part : `${part}.`))
    .join(' ');
}

export function withCommas(parts: readonly Part[]): string {
  return parts.filter(Boolean).join(', ');
}
