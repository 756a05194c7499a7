import { afterPaint } from "./afterPaint";
import { sound } from "./settings";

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

let context: AudioContext | undefined;
/** The latest effect, until the context runs. */
let waiting: Effect | undefined;

function schedule(context: AudioContext, effect: Effect): void {
  for (const [index, frequency] of EFFECTS[effect].entries()) {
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

function wake(): void {
  if (sound.current.peek() === "off" || context?.state === "running") return;
  context ??= new AudioContext();
  context.onstatechange = playWaiting;
  context.resume().then(playWaiting, () => undefined);
}

// iOS starts sound only from within one of these, at first and after each interruption. Tiles and turns act earlier.
for (const type of ["touchend", "click", "keydown"]) addEventListener(type, wake, true);

export function play(effect: Effect): void {
  if (sound.current.peek() === "off") return;
  afterPaint(() => {
    waiting = effect;
    playWaiting();
  });
}
