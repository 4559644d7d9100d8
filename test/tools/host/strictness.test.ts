import { describe, expect, it } from "vitest";
import { encodeImage, encodeTable } from "../../../tools/pack/formats";
import { launch, picture } from "./lua-bundle";

const files = {
  "art/cat.pdi": encodeImage(picture("#.")),
  "two.pdt": encodeTable([picture("#."), picture(".#")]),
  "one.pdt": encodeTable([picture("#.")]),
};
const images = `local a, b = gfx.image.new(32, 8, BLACK), gfx.image.new(32, 8, WHITE) local t = gfx.imagetable.new("two")`;

describe("the host refuses", () => {
  it.each([
    ["a fractional coordinate", "a:draw(0.5, 0)", "draw: argument 2 must be a whole number, but is 0.5"],
    ["a negative size", "gfx.fillRect(9, 9, -1, 1)", "argument 3 must be from 0"],
    ["a call that is not declared", "gfx.drawText('a', 0, 0)", "attempt to call a nil value (field 'drawText')"],
    ["an image drawn into itself", "gfx.pushContext(a) a:draw(1, 0)", "into itself"],
    ["logic onto a mask", "a:clear(CLEAR) gfx.pushContext(a) gfx.setImageDrawMode(5) b:draw(0, 0)", "with a mask"],
    ["logic through a stencil", "gfx.setStencilImage(b) gfx.setImageDrawMode(1) a:draw(0, 0)", "through a stencil"],
    ["a narrow stencil", "gfx.setStencilImage(gfx.image.new(31, 8, WHITE))", "at least 32"],
    ["a tiled stencil 400 wide", "gfx.setStencilImage(gfx.image.new(400, 8, WHITE), true)", "a multiple of 32"],
    ["an inherited stencil", "gfx.setStencilImage(b) gfx.pushContext(a) gfx.fillRect(0, 0, 1, 1)", "left over"],
    ["last frame's stencil", "gfx.setStencilImage(b) function playdate.update() a:draw(0, 0) end", "left over"],
    ["an edited stencil", "gfx.setStencilImage(b) b:clear(BLACK) a:draw(0, 0)", "has been edited"],
    ["clearing under a clip", "gfx.setClipRect(0, 0, 1, 1) gfx.clear(WHITE)", "Use fillRect"],
    ["a mask that has changed", "a:setMaskImage(b) b:clear(BLACK) a:draw(0, 0)", "has changed since"],
    ["editing under an attached mask", "a:setMaskImage(b) a:clear(WHITE)", "Call removeMask"],
    ["a reload with a mask attached", "t:getImage(1):setMaskImage(t:getImage(2)) t:load('two')", "Call removeMask"],
    ["an image from before a reload", "local i = t:getImage(1) t:load('two') i:draw(0, 0)", "getImage again"],
    ["a reload of another count", "t:load('one')", "holds 1 images"],
    ["a reload of another size", "a:load('art/cat')", "holds 2x1 pixels"],
    ["a sample outside the image", "a:sample(32, 0)", "from 0 to 31"],
    ["an uneven scale", "a:drawScaled(0, 0, 3)", "powers of two"],
    ["a pattern with no phase", "gfx.setPattern({1, 2, 3, 4, 5, 6, 7, 8})", "argument 2"],
    ["popping nothing", "gfx.popContext()", "no context to pop"],
    ["a context left pushed", "gfx.pushContext(a)", "left pushed"],
    ["a name in the wrong case", "gfx.image.new('Art/cat')", 'spelt "art/cat.pdi"'],
    ["a path out of the folder", "file.open('../other', file.kFileWrite)", "not safe"],
    ["a sparse array in JSON", "json.encode({list = {[1] = 1, [3] = 1}})", "only dense arrays"],
    ["an integer that JSON would wrap", "json.decode('[4000000000]')", "would wrap"],
    ["a fourth menu item", "for i = 1, 4 do playdate.getSystemMenu():addMenuItem('m', print) end", "three items"],
    [
      "more pixels than RAM",
      "keep = {} for i = 1, 13 do keep[i] = gfx.image.new(8000, 1000, BLACK) end",
      "out of memory",
    ],
    ["more strings than RAM", "keep = {} for i = 1, 13 do keep[i] = ('x'):rep(1e6) end", "not enough memory"],
    ["an endless loop", "while true do end", "watchdog"],
    ["an endless loop that catches errors", "while true do pcall(function() while true do end end) end", "watchdog"],
    ["a broken rule inside pcall", "pcall(a.draw, a, 0.5, 0)", "whole number"],
  ])("%s", (_, source, message) => {
    expect(() => launch(`${images} ${source}`, files).step()).toThrow(message);
  });

  it("to go on after an error", () => {
    const host = launch("function playdate.update() error('no') end");
    expect(() => host.step()).toThrow("main.lua:1: no");
    expect(() => host.step()).toThrow("has stopped");
  });
});
