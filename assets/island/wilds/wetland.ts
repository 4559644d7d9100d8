import { type Area, widened } from "../layout/areas";
import type { Site } from "../layout/site";
import { bank, river } from "../materials";

export function layPond(site: Site, pond: Area): void {
  site.cover(bank, widened(pond, 56), 96);
  site.cover(river, pond, 96);
}
