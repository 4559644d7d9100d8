/** Square, triangle, sine, noise, sawtooth. */
type PlaydateWaveform = 0 | 1 | 2 | 3 | 4;

/** One voice: a new note replaces the one that is playing. */
interface PlaydateSynth {
  /** Volume runs from 0 to 1. With no length, the note holds until noteOff. */
  playNote(hertz: number, volume?: number, seconds?: number): void;
  /** Times are in seconds; sustain is a level from 0 to 1. */
  setADSR(attack: number, decay: number, sustain: number, release: number): void;
  setVolume(volume: number): void;
  /** Starts the release. */
  noteOff(): void;
  /** Silences at once. */
  stop(): void;
}

/** @noSelf */
interface PlaydateSound {
  readonly kWaveSquare: 0;
  readonly kWaveTriangle: 1;
  readonly kWaveSine: 2;
  readonly kWaveNoise: 3;
  readonly kWaveSawtooth: 4;

  readonly synth: { new: (this: void, waveform: PlaydateWaveform) => PlaydateSynth };
}
