// The table's sounds, synthesised here.
import { prefers } from "./preferences.js";

let audio;

// Browsers allow sound only after the visitor has done something.
for (const type of ["pointerup", "keydown"]) {
  addEventListener(type, () => (audio ??= new AudioContext()).resume(), { capture: true });
}

function play(source, { at = 0, length, volume }) {
  const start = audio.currentTime + at;
  const gain = new GainNode(audio, { gain: 0 });
  gain.gain.setValueAtTime(volume, start);
  gain.gain.exponentialRampToValueAtTime(0.001, start + length);
  gain.connect(audio.destination);
  source.start(start);
  source.stop(start + length);
  return gain;
}

function tone(frequency, envelope, type = "sine") {
  const source = new OscillatorNode(audio, { frequency, type });
  source.connect(play(source, envelope));
}

function rustle(frequency, envelope) {
  const buffer = new AudioBuffer({ length: audio.sampleRate / 4, sampleRate: audio.sampleRate });
  buffer.copyToChannel(Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1), 0);
  const source = new AudioBufferSourceNode(audio, { buffer });
  source.connect(new BiquadFilterNode(audio, { type: "bandpass", frequency })).connect(play(source, envelope));
}

const SOUNDS = {
  deal: () => [0, 0.09, 0.18].forEach((at) => rustle(3200, { at, length: 0.07, volume: 0.25 })),
  fold: () => rustle(1200, { length: 0.18, volume: 0.2 }),
  check: () => [0, 0.13].forEach((at) => tone(150, { at, length: 0.08, volume: 0.5 })),
  chips: () => [0, 0.05, 0.11].forEach((at, n) => tone(2300 + 260 * n, { at, length: 0.05, volume: 0.08 }, "triangle")),
  win: () => [523, 659, 784].forEach((note, n) => tone(note, { at: n * 0.09, length: 0.3, volume: 0.1 }, "triangle")),
  turn: () => [660, 880].forEach((note, n) => tone(note, { at: 0.15 + n * 0.12, length: 0.35, volume: 0.14 })),
};

export function sound(name) {
  if (audio?.state === "running" && prefers("sound")) SOUNDS[name]();
}
