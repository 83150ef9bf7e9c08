import type { JSX } from 'preact';

export function Prose({ paragraphs }: { readonly paragraphs: readonly string[] }): JSX.Element {
  return (
    <div class="prose">
      {paragraphs.map((paragraph) => (
        <p key={paragraph}>{paragraph}</p>
      ))}
    </div>
  );
}
