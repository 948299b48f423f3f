// A form control for each property of an input schema. What cannot be read is an error, and is never left out.
import { parseExactly } from './client.js';
import { element, errorOf, note, printed, update } from './elements.js';

type Schema = Readonly<Record<string, unknown>>;

interface Control {
  readonly node: HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;
  readonly hint?: string;
  /** Undefined leaves the property out. What it throws is shown by the field. */
  read(): unknown;
}

export interface Field {
  readonly row: HTMLElement;
  readonly node: HTMLElement;
  /** Shows or clears the field's error. Undefined if it has one. */
  read(): { value: unknown } | undefined;
}

function choice(values: readonly unknown[], schema: Schema): Control {
  const initial = JSON.stringify(schema.default);
  const options = values.map((value, index) =>
    element('option', { value: String(index), selected: JSON.stringify(value) === initial }, printed(value)),
  );
  const node = element('select', {}, !('default' in schema) && element('option', { value: '' }), ...options);
  return { node, read: () => (node.value === '' ? undefined : values[Number(node.value)]) };
}

function checkbox(schema: Schema, required: boolean): Control {
  const node = element('input', { type: 'checkbox', checked: schema.default === true });
  return { node, read: () => node.checked || (required || 'default' in schema ? false : undefined) };
}

function numberIn(typed: string, { type, minimum, maximum }: Schema): unknown {
  const isWhole = type === 'integer';
  if (!(isWhole ? /^[+-]?\d+$/ : /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i).test(typed))
    throw new Error(isWhole ? 'Type a whole number, such as 12.' : 'Type a number, such as 1.5.');
  const value = Number(typed);
  if (!Number.isFinite(value)) throw new Error('This number is too large.');
  if (typeof minimum === 'number' && value < minimum) throw new Error(`The least is ${minimum}.`);
  if (typeof maximum === 'number' && value > maximum) throw new Error(`The most is ${maximum}.`);
  return /[.e]/i.test(typed) ? value : parseExactly(BigInt(typed).toString());
}

/** A text input, because one of type `number` drops the letters typed into it silently. */
function number(schema: Schema): Control {
  const initial = JSON.stringify(schema.default) ?? '';
  const node = element('input', { value: initial, placeholder: initial, autocomplete: 'off' });
  return { node, read: () => (node.value.trim() === '' ? undefined : numberIn(node.value.trim(), schema)) };
}

const textArea = (value: string): HTMLTextAreaElement =>
  element('textarea', { value, rows: 1, spellcheck: false });

/** A text area even for one line, because an input drops the line breaks of what is pasted into it. */
function text(schema: Schema): Control {
  const node = textArea(String(schema.default ?? ''));
  node.addEventListener('keydown', (event) => {
    if (event.key !== 'Enter' || event.shiftKey || event.isComposing || node.value.includes('\n')) return;
    event.preventDefault();
    node.form?.requestSubmit();
  });
  const read = (): unknown => (node.value === '' && !('default' in schema) ? undefined : node.value);
  return { node, hint: 'Shift+Enter adds a line.', read };
}

function lines(schema: Schema): Control {
  const node = textArea(Array.isArray(schema.default) ? schema.default.join('\n') : '');
  function read(): unknown {
    const items = node.value.split('\n').filter((line) => line.trim() !== '');
    return items.length === 0 && !('default' in schema) ? undefined : items;
  }
  return { node, hint: 'One on each line.', read };
}

function json(schema: Schema): Control {
  const node = textArea(JSON.stringify(schema.default) ?? '');
  node.placeholder = node.value;
  function read(): unknown {
    try {
      return node.value.trim() === '' ? undefined : parseExactly(node.value);
    } catch {
      throw new Error('This is not JSON.');
    }
  }
  return { node, hint: 'As JSON.', read };
}

function controlOf(schema: Schema, required: boolean): Control {
  const { type } = schema;
  if (Array.isArray(schema.enum)) return choice(schema.enum, schema);
  if (type === 'boolean') return checkbox(schema, required);
  if (type === 'integer' || type === 'number') return number(schema);
  if (type === 'string') return text(schema);
  if (type === 'array' && (schema.items as Schema | undefined)?.type === 'string') return lines(schema);
  return json(schema);
}

let fieldCount = 0;

export function fieldOf(name: string, schema: Schema, required: boolean): Field {
  const { node, hint, read } = controlOf(schema, required);
  const title = element('span', {}, name, required && element('small', {}, ' required'));
  const help = [schema.description, hint].filter(Boolean).join(' ');
  const error = element('div');
  const remarks = element('div', { id: `field-${++fieldCount}` }, error, help && note(help));
  node.setAttribute('aria-describedby', remarks.id);
  node.ariaRequired = String(required && node.type !== 'checkbox');

  function showError(message?: string): void {
    node.ariaInvalid = String(message !== undefined);
    update(error, message && errorOf({ message }));
  }
  node.addEventListener('input', () => showError());
  return {
    row: element('div', { className: 'field' }, element('label', {}, title, node), remarks),
    node,
    read() {
      try {
        const value = read();
        if (value === undefined && required) throw new Error('This needs a value.');
        showError();
        return { value };
      } catch (thrown) {
        showError((thrown as Error).message);
        return undefined;
      }
    },
  };
}
