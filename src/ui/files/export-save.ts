import { writeSave } from '../../match/save/write.ts';
import type { AnySaved } from '../../match/sortie.ts';
import { aboutOf } from '../storage/about.ts';
import { download } from './download.ts';

export function exportSave(saved: AnySaved): void {
  const { id } = 'sortie' in saved ? saved.sortie.encounter : saved.skirmish.scenario;
  download(`${id}-round-${aboutOf(saved).round}.save.json`, writeSave(saved));
}
