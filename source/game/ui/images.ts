/** Loading the interface's own files. A missing one means a damaged copy of the bundle. */
import { damaged } from "../../world/files";

const gfx = playdate.graphics;

export function loadImage(path: string): PlaydateImage {
  const [image] = gfx.image.new(path);
  if (image === undefined) throw damaged(path);
  return image;
}

export function loadImageTable(path: string): PlaydateImageTable {
  const [images] = gfx.imagetable.new(path);
  if (images === undefined) throw damaged(path);
  return images;
}

export function loadFont(path: string): PlaydateFont {
  const [font] = gfx.font.new(path);
  if (font === undefined) throw damaged(path);
  return font;
}
