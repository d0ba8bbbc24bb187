export type Sound = 'dice' | 'arrows' | 'gunfire' | 'blast' | 'clash' | 'cheer' | 'gasp';

/** A burst of filtered noise, or a ringing tone. Times are in seconds. */
interface Voice {
  source: 'noise' | 'tone';
  /** The pitch in hertz, as it begins and as it ends. */
  pitch: [from: number, to: number];
  /** How narrow a band of noise is let through. */
  narrowness?: number;
  gain: number;
  rise: number;
  fall: number;
  /** When each repeat of it starts. */
  at: number[];
}

// prettier-ignore
const VOICES: Record<Sound, Voice[]> = {
  dice: [
    { source: 'noise', pitch: [2300, 1900], narrowness: 5, gain: 2.2, rise: 0.001, fall: 0.05, at: [0, 0.06, 0.15, 0.2, 0.31] },
    { source: 'tone', pitch: [420, 300], gain: 0.15, rise: 0.001, fall: 0.05, at: [0, 0.15] },
  ],
  arrows: [{ source: 'noise', pitch: [3800, 1300], narrowness: 3, gain: 0.7, rise: 0.09, fall: 0.35, at: [0, 0.07, 0.16] }],
  gunfire: [{ source: 'noise', pitch: [1300, 250], narrowness: 0.7, gain: 1.2, rise: 0.002, fall: 0.25, at: [0, 0.07, 0.12, 0.22] }],
  blast: [
    { source: 'noise', pitch: [500, 70], narrowness: 0.6, gain: 2, rise: 0.01, fall: 0.9, at: [0.2] },
    { source: 'tone', pitch: [90, 40], gain: 0.4, rise: 0.01, fall: 0.5, at: [0.2] },
  ],
  // Struck metal rings at pitches that are not in tune with each other.
  clash: [
    { source: 'noise', pitch: [3200, 2000], narrowness: 1, gain: 0.7, rise: 0.001, fall: 0.08, at: [0.05, 0.21, 0.33] },
    { source: 'tone', pitch: [1870, 1860], gain: 0.14, rise: 0.001, fall: 0.35, at: [0.05, 0.33] },
    { source: 'tone', pitch: [2960, 2940], gain: 0.1, rise: 0.001, fall: 0.28, at: [0.05, 0.21] },
  ],
  cheer: [
    { source: 'noise', pitch: [650, 900], narrowness: 2.5, gain: 1, rise: 0.5, fall: 3, at: [0, 0.35] },
    { source: 'noise', pitch: [1200, 1500], narrowness: 3, gain: 0.5, rise: 0.6, fall: 2.6, at: [0.1] },
  ],
  gasp: [{ source: 'noise', pitch: [700, 350], narrowness: 3, gain: 1.6, rise: 0.2, fall: 1.6, at: [0.1] }],
};

const VOLUME = 0.12;
const SILENCE = 0.001;
const NOISE_SECONDS = 2;
/** Each voice is up to this share off its pitch, so that no two throws or blows sound the same. */
const DETUNING = 0.08;

/** Makes the table's sounds from noise and tones, so that there are no recordings to ship. */
export class Synthesizer {
  private readonly noise: AudioBuffer;

  constructor(private readonly context: BaseAudioContext) {
    const { sampleRate } = context;
    this.noise = new AudioBuffer({ length: NOISE_SECONDS * sampleRate, sampleRate });
    this.noise.copyToChannel(
      Float32Array.from({ length: this.noise.length }, () => 2 * Math.random() - 1),
      0,
    );
  }

  play(sound: Sound): void {
    for (const voice of VOICES[sound])
      for (const delay of voice.at) this.voice(voice, this.context.currentTime + delay);
  }

  private voice(
    { source: kind, pitch: [from, to], narrowness, gain, rise, fall }: Voice,
    start: number,
  ): void {
    const { context } = this;
    const [end, tuning] = [start + rise + fall, 1 + DETUNING * (2 * Math.random() - 1)];
    const filter = new BiquadFilterNode(context, { type: 'bandpass', Q: narrowness ?? 1 });
    const source =
      kind === 'tone'
        ? new OscillatorNode(context)
        : new AudioBufferSourceNode(context, { buffer: this.noise, loop: true });
    for (const { frequency } of source instanceof OscillatorNode ? [source, filter] : [filter])
      frequency.setValueAtTime(from * tuning, start).exponentialRampToValueAtTime(to * tuning, end);
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(gain * VOLUME, start + rise)
      .exponentialRampToValueAtTime(SILENCE, end);
    source.connect(filter).connect(envelope).connect(context.destination);
    source.start(start);
    source.stop(end);
  }
}
