import deviceCosts from "./device-costs.json";
import type { LuaCounts } from "./vm/lua-vm";

/** The cost model. Times are in microseconds; docs/host.md explains each entry. */
export type Costs = typeof deviceCosts.measured & typeof deviceCosts.documented & typeof deviceCosts.guessed.nominal;

export type CostPreset = keyof typeof deviceCosts.guessed;

export function presetCosts(preset: CostPreset): Costs {
  return { ...deviceCosts.measured, ...deviceCosts.documented, ...deviceCosts.guessed[preset] };
}

/** The modelled time of the work that the VM counts. */
export function luaMicroseconds(counts: LuaCounts, costs: Costs): number {
  return (
    counts.instructions * costs.luaInstruction +
    counts.luaCalls * costs.luaCall +
    counts.nativeCalls * costs.nativeCall +
    counts.ipairsSteps * costs.ipairsStep +
    counts.pairsSteps * costs.pairsStep +
    counts.transcendentals * costs.mathTranscendental +
    counts.allocatedBytes * costs.luaByteAllocated
  );
}
