// gifenc ships no types. This is the part that we use.
declare module "gifenc" {
  interface Encoder {
    writeFrame(
      indexes: Uint8Array,
      width: number,
      height: number,
      options: { palette: number[][]; colorDepth: number; delay: number },
    ): void;
    finish(): void;
    bytes(): Uint8Array;
  }

  export function GIFEncoder(): Encoder;

  const commonJsExports: object;
  export default commonJsExports;
}
