import type { JSX } from 'preact';
import type { Site } from '../../../campaign/site.ts';
import { Badge } from '../../parts/marks.tsx';

/** Where the crew enters, and what it finds there. */
export function SiteFacts({ site }: { readonly site: Site }): JSX.Element {
  const { air, light, gravity } = site.conditions;
  const facts: readonly (readonly [text: string, isHazard: boolean])[] = [
    air ? [site.hasVacuum ? 'Air, and some vacuum' : 'Air', site.hasVacuum] : ['Vacuum', true],
    [light ? 'Light' : 'Dark', !light],
    [gravity ? 'Gravity' : 'Zero g', !gravity],
  ];
  return (
    <p class="row">
      <b>In by {site.door.name}</b>
      {facts.map(([text, isHazard]) => (
        <Badge key={text} text={text} tone={isHazard ? 'suppression' : 'neutral'} />
      ))}
    </p>
  );
}
