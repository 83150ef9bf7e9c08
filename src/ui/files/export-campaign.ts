import { type SavedCampaign, writeCampaign } from '../../match/save/campaign.ts';
import { download } from './download.ts';

export function exportCampaignText(ship: string, day: number, text: string): void {
  download(`${ship}, day ${day}.campaign.json`, text);
}

export function exportCampaign(saved: SavedCampaign): void {
  exportCampaignText(saved.campaign.ship, saved.campaign.day, writeCampaign(saved));
}
