import { Random } from "../../math/random";
import type { Settings } from "../save/save-data";
import { DISTRICT_TUNES, type Tune, Voice, WAVE } from "./tunes";

const sound = playdate.sound;
const SECONDS_PER_MS = 0.001;
const SHORTEST_PAUSE_MS = 7000;
const LONGEST_PAUSE_MS = 14000;
/** The wait for a district's sound on coming into it. */
const ARRIVAL_MS = 900;
const WAVE_MS = 5200;

/** A waveform, then attack, decay, sustain and release. */
const VOICES: Record<Voice, readonly [PlaydateWaveform, number, number, number, number]> = {
  [Voice.Bell]: [sound.kWaveSine, 0.003, 0.25, 0.3, 0.5],
  [Voice.Flute]: [sound.kWaveTriangle, 0.01, 0.05, 0.8, 0.05],
  [Voice.Reed]: [sound.kWaveSquare, 0.03, 0.1, 0.7, 0.12],
  [Voice.Click]: [sound.kWaveNoise, 0.001, 0.02, 0.2, 0.015],
  [Voice.Surf]: [sound.kWaveNoise, 1.4, 0.2, 0.8, 2.4],
};

/** Plays one tune at a time, note by note, because a synth keeps only one pending note. */
class Channel {
  tune: Tune | undefined;

  private readonly synths: Record<number, PlaydateSynth> = {};
  private position = 0;
  private untilNextMs = 0;

  constructor(voices: readonly Voice[]) {
    for (const voice of voices) {
      const [waveform, attack, decay, sustain, release] = VOICES[voice];
      this.synths[voice] = sound.synth.new(waveform);
      this.synths[voice].setADSR(attack, decay, sustain, release);
    }
  }

  start(tune: Tune): void {
    this.tune = tune;
    this.position = 0;
    this.untilNextMs = 0;
    this.advance(0);
  }

  advance(elapsedMs: number): void {
    const tune = this.tune;
    this.untilNextMs -= elapsedMs;
    if (tune === undefined || this.untilNextMs > 0) return;
    const hertz = tune.notes[this.position];
    const lengthMs = tune.notes[this.position + 1];
    if (hertz > 0) this.synths[tune.voice].playNote(hertz, tune.volume, lengthMs * SECONDS_PER_MS);
    this.untilNextMs += lengthMs;
    this.position += 2;
    if (this.position === tune.notes.length) this.tune = undefined;
  }
}

export class Sound {
  private readonly effects = new Channel([Voice.Bell, Voice.Flute, Voice.Click]);
  private readonly ambience = new Channel([Voice.Bell, Voice.Flute, Voice.Reed]);
  private readonly sea = new Channel([Voice.Surf]);
  private readonly random = new Random(1);
  private district: string | undefined;
  private untilTuneMs = 0;
  private untilWaveMs = 0;

  constructor(private readonly settings: Readonly<Settings>) {}

  play(tune: Tune): void {
    if (this.settings.sound) this.effects.start(tune);
  }

  update(elapsedMs: number): void {
    if (this.effects.tune !== undefined) this.effects.advance(elapsedMs);
    if (this.ambience.tune !== undefined) this.ambience.advance(elapsedMs);
  }

  /** Keeps up the sounds of a district, by its id, or of the sea where there is none. */
  listen(district: string | undefined, elapsedMs: number): void {
    if (!this.settings.sound) return;
    if (district !== this.district) this.untilTuneMs = ARRIVAL_MS;
    this.district = district;
    if (district === undefined || district === "harbour" || district === "sands" || district === "lighthouse") {
      this.untilWaveMs -= elapsedMs;
      if (this.untilWaveMs <= 0) {
        this.untilWaveMs = WAVE_MS;
        this.sea.start(WAVE);
      }
    }
    this.untilTuneMs -= elapsedMs;
    if (this.untilTuneMs > 0) return;
    this.untilTuneMs = this.random.between(SHORTEST_PAUSE_MS, LONGEST_PAUSE_MS);
    const tune = district === undefined ? undefined : DISTRICT_TUNES[district];
    if (tune !== undefined) this.ambience.start(tune);
  }
}
