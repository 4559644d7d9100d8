/** Small images as text: `#` is black, `.` is white, a space is clear, and `/` ends a row. */

const gfx = playdate.graphics;
/** By colour. */
const SIGNS = ["#", ".", " "];

export function drawInto(target: PlaydateImage, draw: () => void): PlaydateImage {
  gfx.pushContext(target);
  draw();
  gfx.popContext();
  return target;
}

/** It has a mask only if some pixel is clear. */
export function sketch(text: string): PlaydateImage {
  const rows = text.split("/");
  const image = gfx.image.new(rows[0].length, rows.length, text.includes(" ") ? gfx.kColorClear : gfx.kColorBlack);
  return drawInto(image, () => {
    for (const y of $range(0, rows.length - 1)) {
      for (const x of $range(0, rows[y].length - 1)) {
        const sign = rows[y].charAt(x);
        gfx.setColor(sign === "#" ? gfx.kColorBlack : gfx.kColorWhite);
        if (sign !== " ") gfx.fillRect(x, y, 1, 1);
      }
    }
  });
}

export function textOf(image: PlaydateImage): string {
  const [width, height] = image.getSize();
  let text = "";
  for (const y of $range(0, height - 1)) {
    if (y > 0) text += "/";
    for (const x of $range(0, width - 1)) text += SIGNS[image.sample(x, y)];
  }
  return text;
}

/** What a sketch looks like after some drawing, which starts with black paint. */
export function after(under: string, draw: () => void): string {
  const target = sketch(under);
  gfx.setColor(gfx.kColorBlack);
  return textOf(drawInto(target, draw));
}
