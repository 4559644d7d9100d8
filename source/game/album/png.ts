/** A 1-bit PNG, made a few rows at a time. The SDK writes a GIF in one call, but that call takes three frames. */
import { imod } from "../../math/int32";

const SIGNATURE = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a];
const ZLIB_HEADER = [0x78, 0x01];
const ADLER_MODULUS = 65521;
/** The CRC-32 of each half byte, which needs a table of 16 rather than 256. */
const CRC_TABLE: number[] = [];
for (const nibble of $range(0, 15)) {
  let crc = nibble;
  for (const _ of $range(1, 4)) crc = (crc & 1) === 0 ? crc >>> 1 : (crc >>> 1) ^ (0xedb88320 | 0);
  CRC_TABLE.push(crc);
}

function chunk(type: string, data: string): string {
  const body = type + data;
  let crc = -1;
  for (const position of $range(1, body.length)) {
    crc ^= string.byte(body, position);
    crc = (crc >>> 4) ^ CRC_TABLE[crc & 15];
    crc = (crc >>> 4) ^ CRC_TABLE[crc & 15];
  }
  return string.pack(">i4", data.length) + body + string.pack(">i4", ~crc);
}

/** The file is `start`, then `rows` until the image is used up, then `end`. The width is a multiple of 8. */
export class PngEncoder {
  private readonly row: number[] = [];
  private adlerLow = 1;
  private adlerHigh = 0;

  constructor(
    private readonly image: PlaydateImage,
    private readonly width: number,
    private readonly height: number,
  ) {}

  start(): string {
    const header = string.pack(">i4i4BBBBB", this.width, this.height, 1, 0, 0, 0, 0);
    return string.char(...SIGNATURE) + chunk("IHDR", header) + chunk("IDAT", string.char(...ZLIB_HEADER));
  }

  /** One uncompressed deflate block. */
  rows(top: number, count: number): string {
    let data = "";
    for (const y of $range(top, top + count - 1)) data += this.scanline(y);
    const isLast = top + count === this.height;
    return chunk("IDAT", string.pack("<BI2I2", isLast ? 1 : 0, data.length, data.length ^ 0xffff) + data);
  }

  end(): string {
    return chunk("IDAT", string.pack(">I2I2", this.adlerHigh, this.adlerLow)) + chunk("IEND", "");
  }

  /** A filter byte of 0, then the pixels. */
  private scanline(y: number): string {
    const { image, row } = this;
    let low = this.adlerLow;
    let high = this.adlerHigh + low;
    row[0] = 0;
    for (const column of $range(1, this.width >> 3)) {
      let byte = 0;
      for (const x of $range(column * 8 - 8, column * 8 - 1)) byte = byte + byte + image.sample(x, y);
      row[column] = byte;
      low += byte;
      high += low;
    }
    this.adlerLow = imod(low, ADLER_MODULUS);
    this.adlerHigh = imod(high, ADLER_MODULUS);
    return string.char(...row);
  }
}
