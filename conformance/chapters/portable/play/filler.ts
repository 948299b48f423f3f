// Text that takes up room. It never repeats, because agents take repetition for a model that is stuck.

const BYTES_PER_TOKEN = 4;

/** Each is four bytes with its space, and one token to a real tokenizer, so every way of counting agrees. */
const WORDS =
  `the and for are but not you all any can had her was one our out day get has him his how man new now old see two
way who boy did its let put say she too use red sun map key top cup box car dog cat run sea sky ice oil air art`.split(
    /\s/,
  );

export const tokensIn = (text: string): number => Math.ceil(Buffer.byteLength(text) / BYTES_PER_TOKEN);

export function filler(tokens: number): string {
  let text = '';
  for (let count = 1; count <= tokens; count++)
    text += WORDS[Math.floor(Math.random() * WORDS.length)] + (count % 40 === 0 ? '\n' : ' ');
  return text.trimEnd();
}
