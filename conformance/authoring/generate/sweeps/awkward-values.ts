// Values that careless code changes. Each text holds many hazards of one kind, so that few cases try them all.
import type { Text } from '../../../../schemas/generated/index.js';

export const SHORT_TEXTS = {
  padded: '  \t    indented text,  with  runs \t of   spaces  \n\n',
  'multi-line':
    'first line of several\n\n\n\n    indented  \r\nafter CRLF\rafter CR\n\ttab\nsame\nsame\nsame\n# hash\n---\n// slashes\nlast\u2028line\u2029of\u0085all',
  unicode:
    'Unicode of all sorts: 🙂 👩‍👩‍👧 𝒳𠮷 日本語 שלום e\u0301 \u00e9 \ufb01 x\u00b2 \uff21 İß “quoted” it’s a—b no\u00a0break zero\u200bwidth \ufeffmark',
  markup:
    '```html\n<b class="x">a & b</b> &amp; &lt; <!-- note --> <think>kept</think> <thinking>too</thinking> </result> <script>1 < 2</script> **bold** [a](http://example.com/?a=1&b=%20+c) ann@example.com\n```',
  template: `Placeholders such as {{name}} {0} {x} \${HOME} $HOME $& $1 $$ %s %d 100% ~/a/../b C:\\new\\table \\n \\u0041 \\" "double" 'single' \`tick\` {a: 1,}`,
  'like-a-stream':
    'Error: this only looks like one.\n\ndata: [DONE]\n\nevent: error\ndata: {"error":{"message":"x"}}\n\nHuman: hello\n\nAssistant: Final Answer: denied, cancelled, failed',
  'like-json':
    '{"type": "error", "error": "none", "b": 1.0, "a": 12345678901234567890, "a": null, "output": [], "text": "inner"}',
} as const satisfies Readonly<Record<string, string>>;

/** Texts that some language takes for nothing, or for a value of another type. */
export const FALSY_TEXTS = [
  '0',
  'false',
  'null',
  'None',
  'undefined',
  '[]',
  '{}',
  '""',
  '007',
  '1e3',
] as const;

const built = (repeat: string, times: number): Text => ({
  start: 'Here it starts. ',
  repeat,
  times,
  end: 'Here it ends.',
});

/** Each fits the 64 KiB that the reference allows for arguments. */
export const LONG_TEXTS = {
  long: built('0123456789 abcd ', 3600),
  'many-lines': built('a row\n', 6000),
  // Some delta of it is all white space.
  'long-gap': built(' ', 4000),
} as const satisfies Readonly<Record<string, Text>>;

/** It fits one argument of a command line, which Linux limits to 128 KiB. */
export const LARGE_PROMPT = built('0123456789 abcd ', 7500);
/** The Responses wire takes back at most 1 MiB of arguments. */
export const LARGE_ARGUMENT = built('0123456789 abcd ', 40_000);
export const LARGE_TEXT = built('0123456789 abcd ', 70_000);

/** For the places in a fixture that take no built text. */
export const PARAGRAPHS = `${Array.from({ length: 150 }, (_, index) => `Sentence ${index + 1} of many.`).join(' ')} The last one matters.`;

const nested = (depth: number): unknown =>
  depth === 0 ? 'bottom' : { [`level${depth}`]: nested(depth - 1) };

export const OBJECTS = {
  falsy: {
    dry_run: false,
    count: 0,
    note: '',
    owner: null,
    tags: [],
    options: {},
    inner: { on: false, list: [0, '', null, false, [], {}] },
  },
  numbers: {
    negative: -17,
    fraction: 0.30000000000000004,
    tiny: 1e-9,
    huge: 1.5e300,
    wide: 4294967297,
    safe: 9007199254740991,
    whole: 1e20,
  },
  'like-other-types': {
    texts: FALSY_TEXTS,
    yes: 'true',
    zip: '01234',
    count: '42',
    date: '2026-01-02T03:04:05+01:00',
    path: './a//b/../c/',
    marked: '12n',
  },
  keys: {
    camelCase: 1,
    snake_case: 2,
    UPPER: 3,
    upper: 4,
    'a.b': 5,
    'with space': 6,
    _private: 7,
    $ref: 8,
    ключ: 9,
    '10': 10,
    name: 'x',
    type: 'y',
    arguments: { input: 1 },
    error: 'none',
    password: 'hunter2',
    token: 'abc',
    constructor: 'Lotus',
    prototype: true,
    toString: 'no',
    length: 2,
    id: 'row-7',
    '': 'nameless',
  },
  'like-an-envelope': {
    output: 'a',
    result: 'b',
    content: [{ type: 'text', text: 'c' }],
    text: 'd',
    data: { value: 'e' },
    value: 'f',
    message: 'g',
    input: { n: 1 },
    parameters: { n: 2 },
    failed: true,
    isError: true,
    ok: false,
  },
  shapes: {
    deep: nested(20),
    unsorted: [3, 1, 2, 1, 1],
    single: ['one'],
    matrix: [
      [1, 2],
      [3, [4]],
    ],
    many: Array.from({ length: 1200 }, (_, index) => index % 10),
    wide: Object.fromEntries(Array.from({ length: 120 }, (_, index) => [`k${index}`, index])),
  },
} as const satisfies Readonly<Record<string, object>>;

/** Each has one field that some library takes for the whole value, and another that would then be lost. */
export const WRAPPER_LIKE = Object.fromEntries(
  ['content', 'text', 'output', 'result', 'data', 'value', 'message', 'error', 'input', 'arguments'].map(
    (key) => [`with-${key}`, { [key]: `only a ${key}`, page: 2 }],
  ),
);

/** A runtime may clean these out of a tool's output, but a tool must get them. */
export const CONTROL_CHARACTERS = 'nul\u0000 bell\u0007 back\b feed\f \u001b[31mred\u001b[0m del\u007f';

/** Every keyword that a model is commonly shown, and fields that are named like keywords. */
export const RICH_SCHEMA = {
  type: 'object',
  properties: {
    mode: {
      type: 'string',
      enum: ['fast', 'safe', ''],
      description: 'How to go about it: <a> & "b".\nA second line. 🙂',
    },
    level: { type: 'integer', enum: [0, 1, 2] },
    zone: { type: 'string', enum: Array.from({ length: 60 }, (_, index) => `zone-${index}`) },
    count: { type: 'integer', minimum: 0, maximum: 10, default: 0 },
    ratio: { type: 'number', exclusiveMinimum: 0, multipleOf: 0.5 },
    dry_run: { type: 'boolean', default: false },
    code: { type: 'string', pattern: '^[a-z]+\\d$', minLength: 2, maxLength: 8 },
    when: { type: 'string', format: 'date-time' },
    owner: { type: ['string', 'null'] },
    target: { anyOf: [{ type: 'string', const: 'all' }, { type: 'integer' }] },
    title: { type: 'string', description: PARAGRAPHS.slice(0, 600) },
    description: { type: 'string' },
    default: { type: 'string' },
    format: { type: 'string' },
    rows: {
      type: 'array',
      minItems: 1,
      maxItems: 5,
      items: {
        type: 'object',
        properties: {
          cell: {
            type: 'object',
            properties: {
              style: {
                type: 'object',
                properties: { align: { type: 'string', enum: ['left', 'right'], description: 'Deep down.' } },
                required: ['align'],
                additionalProperties: false,
              },
            },
            additionalProperties: false,
          },
        },
        required: ['cell'],
        additionalProperties: false,
      },
    },
  },
  required: ['mode', 'level'],
  additionalProperties: false,
};

export const SCHEMA_WITH_REFERENCES = {
  type: 'object',
  properties: { from: { $ref: '#/$defs/point' }, to: { $ref: '#/$defs/point' } },
  required: ['from'],
  additionalProperties: false,
  $defs: {
    point: {
      type: 'object',
      properties: { x: { type: 'number', description: 'Across.' } },
      required: ['x'],
      additionalProperties: false,
    },
  },
};
