// What every protocol's workload says, before it is put into that protocol's words.

export interface Size {
  /** Roughly the prompt's length in characters. */
  readonly prompt: number;
  /** One character beyond Latin-1 doubles the size of a string in memory. */
  readonly isAscii?: boolean;
  readonly tools: number;
  /** 0 for a reply that is no stream. */
  readonly chunks: number;
}

export const SMALL: Size = { prompt: 1, tools: 0, chunks: 0 };
export const LARGE: Size = { ...SMALL, prompt: 100_000 };
export const STREAM: Size = { ...SMALL, chunks: 1000 };

export interface Turn {
  readonly role: 'user' | 'assistant';
  readonly text: string;
}

export interface Tool {
  readonly name: string;
  readonly description: string;
  readonly parameters: Record<string, unknown>;
}

/** In the first turn and in the reply, to show whether a candidate captured them. */
export const PROMPT_MARK = 'Lisbon';
export const REPLY_MARK = 'sunny';

export const INPUT_TOKENS = 1200;
export const OUTPUT_TOKENS = 350;

const TURN_LENGTH = 2000;
const WORDS =
  `It is ${REPLY_MARK} along the coast today, with a light wind from the north — a "nortada".\nTomorrow brings`
    .split(' ')
    .map((word) => ` ${word}`);

export const fragments = (count: number): string[] =>
  Array.from({ length: count }, (_, index) => WORDS[index % WORDS.length] ?? '');

export const REPLY = fragments(40).join('');

export function turnsOf({ prompt, isAscii }: Size): Turn[] {
  const question = `What is the weather in ${PROMPT_MARK}?`;
  const prose = fragments(TURN_LENGTH).join('').replaceAll(REPLY_MARK, 'misty').slice(0, TURN_LENGTH);
  const filler = isAscii ? prose.replaceAll('—', '-') : prose;
  return Array.from({ length: Math.ceil(prompt / TURN_LENGTH) }, (_, index) => ({
    role: index % 2 === 0 ? 'user' : 'assistant',
    // Parsed, so that the text is one flat string, as a real one is.
    text: JSON.parse(JSON.stringify(index === 0 ? question : `${index}${filler}`)),
  }));
}

export const toolsOf = ({ tools }: Size): Tool[] =>
  Array.from({ length: tools }, (_, index) => ({
    name: `look_up_${index}`,
    description: 'Looks up the forecast for a place, by the day.',
    parameters: {
      type: 'object',
      properties: {
        place: { type: 'string', description: 'A town or a postal code.' },
        days: { type: 'integer', minimum: 1, maximum: 14 },
        units: { type: 'string', enum: ['metric', 'imperial'] },
      },
      required: ['place'],
    },
  }));
