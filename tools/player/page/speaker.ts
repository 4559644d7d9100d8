import type { Note, SoundEvent } from "../../host";

/** Leaves room for several voices at once. */
const MASTER_VOLUME = 0.4;
/** No change in level is quicker than this, since a jump would click. */
const SHORTEST_RAMP_SECONDS = 0.003;
/** Noise is a loop of random samples, played at this pitch when it runs at its own rate. */
const NOISE_HERTZ = 4000;

interface Sounding {
  readonly source: AudioScheduledSourceNode;
  /** Carries the release, apart from the attack and decay, so that it can start from any level. */
  readonly fade: GainNode;
  readonly releaseSeconds: number;
  releasedAt: number;
}

/** Plays the game's synths through Web Audio. */
export class Speaker {
  private readonly audio = new AudioContext();
  private readonly master = new GainNode(this.audio, { gain: MASTER_VOLUME });
  private readonly noise = new AudioBuffer({ length: this.audio.sampleRate, sampleRate: this.audio.sampleRate });
  private readonly channels = new Map<number, GainNode>();
  private readonly sounding = new Map<number, Sounding>();
  private muted = false;
  private paused = false;

  constructor() {
    this.master.connect(this.audio.destination);
    this.noise.copyToChannel(
      Float32Array.from({ length: this.noise.length }, () => 2 * Math.random() - 1),
      0,
    );
    // Browsers keep a page silent until it has been touched.
    for (const type of ["keydown", "pointerup"]) addEventListener(type, () => void this.audio.resume());
  }

  setMuted(muted: boolean): void {
    this.muted = muted;
    this.setMasterVolume();
  }

  setPaused(paused: boolean): void {
    this.paused = paused;
    this.setMasterVolume();
  }

  /** Forgets the voices of a game that has ended. */
  reset(): void {
    for (const voice of this.sounding.keys()) this.release(voice, 0, 0);
    for (const channel of this.channels.values()) channel.disconnect();
    this.channels.clear();
  }

  play(event: SoundEvent): void {
    const { voice } = event;
    if (event.kind === "note") this.start(voice, event.note);
    else if (event.kind === "volume") this.glide(this.channel(voice).gain, event.volume);
    else this.release(voice, 0, event.kind === "stop" ? 0 : undefined);
  }

  private setMasterVolume(): void {
    this.glide(this.master.gain, this.muted || this.paused ? 0 : MASTER_VOLUME);
  }

  private glide(level: AudioParam, to: number): void {
    level.setTargetAtTime(to, this.audio.currentTime, SHORTEST_RAMP_SECONDS);
  }

  private channel(voice: number): GainNode {
    let channel = this.channels.get(voice);
    if (!channel) {
      this.channels.set(voice, (channel = new GainNode(this.audio)));
      channel.connect(this.master);
    }
    return channel;
  }

  private start(voice: number, { waveform, envelope, hertz, volume, seconds }: Note): void {
    const { audio } = this;
    this.release(voice, 0, 0);
    // Notes asked for while sound is not yet allowed would otherwise all come at once.
    if (audio.state !== "running" && seconds !== undefined) return;
    const source =
      waveform === "Noise"
        ? new AudioBufferSourceNode(audio, { buffer: this.noise, loop: true, playbackRate: hertz / NOISE_HERTZ })
        : new OscillatorNode(audio, { type: waveform.toLowerCase() as OscillatorType, frequency: hertz });
    const shape = new GainNode(audio, { gain: 0 });
    const peakAt = audio.currentTime + Math.max(SHORTEST_RAMP_SECONDS, envelope.attack);
    shape.gain
      .setValueAtTime(0, audio.currentTime)
      .linearRampToValueAtTime(volume, peakAt)
      .linearRampToValueAtTime(volume * envelope.sustain, peakAt + Math.max(SHORTEST_RAMP_SECONDS, envelope.decay));
    const fade = new GainNode(audio);
    source.connect(shape).connect(fade).connect(this.channel(voice));
    source.addEventListener("ended", () => fade.disconnect());
    source.start();
    this.sounding.set(voice, { source, fade, releaseSeconds: envelope.release, releasedAt: Infinity });
    if (seconds !== undefined) this.release(voice, seconds);
  }

  /** Fades a voice out after a delay, over its own release time unless another is given. */
  private release(voice: number, delay: number, seconds?: number): void {
    const note = this.sounding.get(voice);
    const from = this.audio.currentTime + delay;
    if (!note || (note.releasedAt <= from && seconds === undefined)) return;
    const until = from + Math.max(SHORTEST_RAMP_SECONDS, seconds ?? note.releaseSeconds);
    const { gain } = note.fade;
    const level = gain.value;
    gain.cancelScheduledValues(from).setValueAtTime(level, from).linearRampToValueAtTime(0, until);
    note.source.stop(until);
    note.releasedAt = from;
    if (seconds !== undefined) this.sounding.delete(voice);
  }
}
