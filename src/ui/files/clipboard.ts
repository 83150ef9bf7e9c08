/** The whole address of a place in the game, without any battle that the present one names. */
export function linkFor(hash: string): string {
  return location.origin + location.pathname + hash;
}

/** Rejects if the browser refuses, or has no clipboard, as on a host without HTTPS. */
export async function copyText(text: string): Promise<void> {
  await navigator.clipboard.writeText(text);
}
