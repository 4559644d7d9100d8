/** Everything that the game plays. */

export const enum Voice {
  Bell,
  Flute,
  Reed,
  Click,
  Surf,
}

export interface Tune {
  readonly voice: Voice;
  readonly volume: number;
  /** Pairs of a pitch in hertz, or 0 for a rest, and a length in milliseconds. */
  readonly notes: readonly number[];
}

function tune(voice: Voice, volume: number, notes: readonly number[]): Tune {
  return { voice, volume, notes };
}

export const TUNES = {
  zoom: tune(Voice.Click, 0.3, [900, 14]),
  exposure: tune(Voice.Click, 0.1, [2400, 6]),
  shutter: tune(Voice.Click, 0.5, [3000, 20, 0, 50, 1400, 40]),
  move: tune(Voice.Flute, 0.2, [660, 25]),
  page: tune(Voice.Click, 0.12, [500, 60]),
  choose: tune(Voice.Flute, 0.25, [587, 40, 880, 60]),
  back: tune(Voice.Flute, 0.2, [587, 40, 440, 60]),
  nearMiss: tune(Voice.Flute, 0.3, [440, 110, 494, 110, 466, 200]),
  find: tune(Voice.Bell, 0.45, [587, 90, 740, 90, 880, 90, 1175, 400]),
  star: tune(Voice.Bell, 0.3, [1760, 120]),
  lesson: tune(Voice.Bell, 0.25, [880, 80, 1175, 200]),
  trailCamera: tune(Voice.Bell, 0.3, [1319, 70, 0, 50, 1319, 160]),
  theme: tune(
    Voice.Bell,
    0.35,
    [440, 300, 587, 450, 659, 150, 740, 300, 880, 600, 740, 300, 659, 450, 494, 150, 587, 900],
  ),
};

export const WAVE = tune(Voice.Surf, 0.03, [200, 1500]);

/** What can be heard now and then in each district, by its id. */
export const DISTRICT_TUNES: Record<string, Tune | undefined> = {
  harbour: tune(Voice.Bell, 0.1, [784, 260, 784, 900, 784, 260, 784, 700]),
  market: tune(Voice.Bell, 0.1, [659, 450, 523, 450, 587, 450, 392, 900]),
  village: tune(Voice.Bell, 0.1, [523, 330, 494, 330, 440, 330, 392, 330, 349, 330, 330, 700]),
  orchard: tune(Voice.Flute, 0.03, [4200, 30, 0, 30, 4200, 30, 0, 30, 4200, 30, 0, 400, 4200, 30, 0, 30, 4200, 30]),
  railway: tune(Voice.Reed, 0.04, [622, 220, 0, 80, 622, 600]),
  fairground: tune(
    Voice.Reed,
    0.035,
    [523, 200, 659, 200, 784, 200, 880, 400, 784, 200, 698, 200, 587, 200, 494, 200, 523, 500],
  ),
  gardens: tune(Voice.Flute, 0.05, [2093, 70, 2637, 70, 2093, 70, 2637, 70, 0, 160, 3136, 90, 2349, 240]),
  sands: tune(Voice.Flute, 0.05, [1568, 90, 1319, 200, 0, 120, 1568, 90, 1245, 260]),
  marsh: tune(Voice.Reed, 0.05, [98, 70, 0, 40, 110, 110, 0, 420, 98, 70, 0, 40, 110, 110]),
  pinewood: tune(Voice.Flute, 0.12, [415, 200, 0, 420, 392, 110, 0, 60, 370, 520]),
  ruins: tune(Voice.Flute, 0.08, [294, 700, 349, 700, 330, 1100]),
  lighthouse: tune(Voice.Reed, 0.06, [110, 1100, 87, 700]),
};
