// A form control for each property of an input schema. The server validates; these only help.
import { element, note, printed } from './elements.js';

type Schema = Readonly<Record<string, unknown>>;

interface Control {
  readonly node: HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;
  readonly hint?: string;
  /** Undefined leaves the property out. */
  read(): unknown;
}

function choice(values: readonly unknown[], schema: Schema, required: boolean): Control {
  const options = values.map((value, index) =>
    element('option', { value: String(index), selected: value === schema.default }, printed(value)),
  );
  const node = element(
    'select',
    { required },
    !('default' in schema) && element('option', { value: '' }),
    ...options,
  );
  return { node, read: () => (node.value === '' ? undefined : values[Number(node.value)]) };
}

function checkbox(schema: Schema, required: boolean): Control {
  const node = element('input', { type: 'checkbox', checked: schema.default === true });
  return { node, read: () => node.checked || (required || 'default' in schema ? false : undefined) };
}

function number(schema: Schema, required: boolean): Control {
  const node = element('input', {
    type: 'number',
    required,
    step: schema.type === 'integer' ? '1' : 'any',
    min: String(schema.minimum ?? ''),
    max: String(schema.maximum ?? ''),
    value: String(schema.default ?? ''),
  });
  return { node, read: () => (node.value === '' ? undefined : node.valueAsNumber) };
}

function text(required: boolean, value: string, parse: (typed: string) => unknown, hint?: string): Control {
  const node = element('textarea', { required, value, rows: 1, spellcheck: false });
  node.addEventListener('input', () => node.setCustomValidity(''));
  function read(): unknown {
    try {
      return node.value === '' ? undefined : parse(node.value);
    } catch {
      return node.setCustomValidity('This is not JSON.');
    }
  }
  return { node, hint, read };
}

function controlOf(schema: Schema, required: boolean): Control {
  const { type, default: initial } = schema;
  if (Array.isArray(schema.enum)) return choice(schema.enum, schema, required);
  if (type === 'boolean') return checkbox(schema, required);
  if (type === 'integer' || type === 'number') return number(schema, required);
  if (type === 'string') return text(required, String(initial ?? ''), String);
  if (type === 'array' && (schema.items as Schema | undefined)?.type === 'string') {
    const lines = (typed: string): string[] => typed.split('\n').filter((line) => line.trim() !== '');
    return text(required, Array.isArray(initial) ? initial.join('\n') : '', lines, 'One on each line.');
  }
  return text(required, JSON.stringify(initial) ?? '', JSON.parse, 'As JSON.');
}

export function fieldOf(
  name: string,
  schema: Schema,
  required: boolean,
): { row: HTMLElement; read(): unknown } {
  const { node, hint, read } = controlOf(schema, required);
  const label = element(
    'label',
    {},
    element('span', {}, name, required && element('small', {}, ' required')),
    node,
  );
  const help = [schema.description, hint].filter(Boolean).join(' ');
  return { row: element('div', { className: 'field' }, label, help && note(help)), read };
}
