import { SCREEN_HEIGHT, SCREEN_WIDTH } from "../../../source/camera/screen";
import type { Costs } from "../costs";
import { Brush, Color, type Paint } from "../raster/brush";
import { COPY_MODE, readsTarget, type DrawMode } from "../raster/draw-modes";
import { ALL_BITS, intersect, Surface, type Box, type Canvas } from "../raster/surface";
import { Image, type Snapshot } from "./image";

export interface Stencil extends Snapshot {
  readonly tiled: boolean;
  /** It was set in an earlier frame or an outer context, and nobody knows whether the device keeps it. */
  readonly doubtful: boolean;
}

export interface Context {
  /** The screen, if absent. */
  readonly target: Image | undefined;
  clip: Box | undefined;
  stencil: Stencil | undefined;
  mode: DrawMode;
  paint: Paint;
}

function doubted(stencil: Stencil | undefined): Stencil | undefined {
  return stencil && { ...stencil, doubtful: true };
}

/** The screen and the stack of drawing contexts. */
export class DrawingState {
  readonly screen = new Surface(SCREEN_WIDTH, SCREEN_HEIGHT);
  context: Context = { target: undefined, clip: undefined, stencil: undefined, mode: COPY_MODE, paint: Color.black };
  private readonly outerContexts: Context[] = [];

  constructor(private readonly costs: Costs) {
    this.screen.pixels.fill(ALL_BITS);
  }

  push(target: Image): void {
    this.outerContexts.push(this.context);
    this.context = { ...this.context, target, clip: undefined, stencil: doubted(this.context.stencil) };
  }

  pop(): void {
    const outer = this.outerContexts.pop();
    if (!outer) throw new Error("there is no context to pop");
    this.context = outer;
  }

  endFrame(): void {
    if (this.context.target) throw new Error("A context was left pushed. Call popContext before returning.");
    this.context.clip = undefined;
    this.context.stencil = doubted(this.context.stencil);
  }

  /** Readies the target for an image or text in the current mode. */
  imageCanvas(source?: Image): Canvas {
    const { target, mode, stencil } = this.context;
    if (source && source === target) throw new Error("an image cannot be drawn into itself. Alternate between two.");
    const canvas = this.canvas();
    if (readsTarget(mode) && (stencil ?? canvas.surface.mask)) {
      const obstacle = stencil ? "through a stencil" : "onto an image with a mask";
      throw new Error(`nobody knows what kDrawMode${mode.name} does ${obstacle}. Combine plain images, then copy.`);
    }
    return canvas;
  }

  /** Readies the target for a shape in the current paint. */
  brush(): Brush {
    const { paint } = this.context;
    const canvas = this.canvas();
    if (paint === Color.clear && !canvas.surface.mask) throw new Error("kColorClear needs a target with a mask");
    if (paint === Color.xor && (canvas.stencil ?? canvas.surface.mask)) {
      throw new Error("nobody knows what kColorXOR does through a stencil or onto an image with a mask");
    }
    return new Brush(canvas, paint);
  }

  /** What the target and the stencil multiply any drawing's cost by. */
  get targetFactor(): number {
    const { target, stencil } = this.context;
    return (target ? this.costs.offscreenFactor : 1) * (stencil ? this.costs.maskOrStencilFactor : 1);
  }

  /** That, with the draw mode's factor. */
  get imageFactor(): number {
    return this.targetFactor * (this.context.mode === COPY_MODE ? 1 : this.costs.logicModeFactor);
  }

  private canvas(): Canvas {
    const { target, clip, stencil } = this.context;
    const surface = target?.forWriting() ?? this.screen;
    const box = clip ? intersect(clip, surface.bounds) : surface.bounds;
    if (!stencil) return { surface, clip: box, stencil: undefined };
    if (stencil.doubtful) {
      throw new Error("a stencil is left over from an earlier frame or an outer context. Clear it, or set it again.");
    }
    if (!Image.isUnchanged(stencil)) throw new Error("the stencil image has been edited. Call setStencilImage again.");
    const gate = stencil.image.forReading();
    return { surface, clip: stencil.tiled ? box : intersect(box, gate.bounds), stencil: gate };
  }
}
