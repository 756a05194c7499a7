import { afterPaint } from "./afterPaint";
import { reducedMotion, sound } from "./settings";

const NOTE_SECONDS = 0.16;
const NOTE_GAP_SECONDS = 0.07;

/** Each effect is a short run of pitches in hertz, so the site ships no audio files. */
const EFFECTS = {
  tap: [520],
  good: [660, 880],
  bad: [196, 165],
  stir: [392, 494, 440, 587],
  win: [523, 659, 784, 1047, 1319],
  lose: [330, 262, 196],
};

export type Effect = keyof typeof EFFECTS;

/** Semitones up a pentatonic scale, on which any two steps sound well together. The last is as high as it goes. */
const STEPS = [0, 2, 4, 7, 9, 12, 14, 16];

/** Milliseconds on and off. */
const VIBRATIONS: Partial<Record<Effect, number[]>> = {
  good: [12],
  bad: [25, 50, 25],
  win: [30, 50, 30, 50, 120],
  lose: [120],
};

let context: AudioContext | undefined;
/** The latest effect's pitches, until the context runs. */
let waiting: number[] | undefined;

function schedule(context: AudioContext, pitches: number[]): void {
  for (const [index, frequency] of pitches.entries()) {
    const start = context.currentTime + index * NOTE_GAP_SECONDS;
    const tone = new OscillatorNode(context, { type: "triangle", frequency });
    const volume = new GainNode(context, { gain: 0 });
    volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(0.09, start + 0.006);
    volume.gain.exponentialRampToValueAtTime(0.001, start + NOTE_SECONDS);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(start + NOTE_SECONDS);
  }
}

function playWaiting(): void {
  if (!waiting || context?.state !== "running") return;
  schedule(context, waiting);
  waiting = undefined;
}

/** Opening the speaker is slow. A page that will make sounds calls this early, so that its first tap need not. */
export function prepareSound(): void {
  if (sound.current.peek() !== "off") context ??= new AudioContext();
}

function wake(): void {
  prepareSound();
  if (sound.current.peek() === "off" || !context || context.state === "running") return;
  context.onstatechange = playWaiting;
  context.resume().then(playWaiting, () => undefined);
}

// iOS starts sound only from within one of these, at first and after each interruption. Tiles and turns act earlier.
for (const type of ["touchend", "click", "keydown"]) addEventListener(type, wake, true);

/** Plays an effect, `step` notes of the scale higher. A phone vibrates with it, unless motion is reduced. */
export function play(effect: Effect, step = 0): void {
  if (sound.current.peek() === "off") return;
  afterPaint(() => {
    const semitones = STEPS[Math.min(step, STEPS.length - 1)] ?? 0;
    waiting = EFFECTS[effect].map((pitch) => pitch * 2 ** (semitones / 12));
    playWaiting();
    const vibration = VIBRATIONS[effect];
    if (vibration && !reducedMotion.peek() && "vibrate" in navigator) navigator.vibrate(vibration);
  });
}
