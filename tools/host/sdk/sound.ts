import type { Arguments } from "../vm/arguments";
import type { LuaVm } from "../vm/lua-vm";
import { HostObject, type LuaRecord } from "../vm/values";

/** In the order of the SDK's constants. */
const WAVEFORMS = ["Square", "Triangle", "Sine", "Noise", "Sawtooth"] as const;
/** Half the device's sample rate. */
const HIGHEST_HERTZ = 22_050;

export type Waveform = (typeof WAVEFORMS)[number];

/** Times are in seconds; sustain is a level. */
export interface Envelope {
  readonly attack: number;
  readonly decay: number;
  readonly sustain: number;
  readonly release: number;
}

export interface Note {
  readonly waveform: Waveform;
  readonly envelope: Envelope;
  readonly hertz: number;
  readonly volume: number;
  /** Without a length, it holds until released. */
  readonly seconds: number | undefined;
}

/** What a synth has been told to do. The host makes no sound itself. */
export type SoundEvent = { readonly voice: number } & (
  | { readonly kind: "note"; readonly note: Note }
  | { readonly kind: "volume"; readonly volume: number }
  | { readonly kind: "release" | "stop" }
);

class Synth extends HostObject {
  readonly className = "synth";
  envelope: Envelope = { attack: 0, decay: 0, sustain: 1, release: 0 };

  constructor(
    readonly voice: number,
    readonly waveform: Waveform,
  ) {
    super();
  }
}

/** `playdate.sound` */
export function soundModule(vm: LuaVm, emit: (event: SoundEvent) => void): LuaRecord {
  const seconds = (args: Arguments, position: number): number => args.numberBetween(position, 0, Infinity);
  const level = (args: Arguments, position: number): number => args.numberBetween(position, 0, 1);
  let voices = 0;

  vm.stack.defineClass("synth", {
    playNote(args: Arguments): void {
      const { voice, waveform, envelope } = args.object(1, Synth);
      const hertz = args.numberBetween(2, 1, HIGHEST_HERTZ);
      const volume = args.isAbsent(3) ? 1 : level(args, 3);
      const note = { waveform, envelope, hertz, volume, seconds: args.isAbsent(4) ? undefined : seconds(args, 4) };
      emit({ voice, kind: "note", note });
    },

    setADSR(args: Arguments): void {
      const [attack, decay, release] = [2, 3, 5].map((position) => seconds(args, position));
      args.object(1, Synth).envelope = { attack, decay, sustain: level(args, 4), release };
    },

    setVolume(args: Arguments): void {
      emit({ voice: args.object(1, Synth).voice, kind: "volume", volume: level(args, 2) });
    },

    noteOff(args: Arguments): void {
      emit({ voice: args.object(1, Synth).voice, kind: "release" });
    },

    stop(args: Arguments): void {
      emit({ voice: args.object(1, Synth).voice, kind: "stop" });
    },
  });

  return {
    ...Object.fromEntries(WAVEFORMS.map((name, value) => [`kWave${name}`, value])),
    synth: {
      new: (args: Arguments) => new Synth(++voices, WAVEFORMS[args.integerBetween(1, 0, WAVEFORMS.length - 1)]),
    },
  };
}
