// The forms with which the reader sends an event, or starts a chart.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Json, ReplayedStep, System } from '../../../../../schemas/generated/index.js';
import type { Values } from '../../../../../spec/kit/expression.js';
import type { Field, FieldSet } from '../../../../../spec/kit/signals.js';
import { offersOf, settingsOf } from './charts.js';

function choicesOf({ type }: Field): string[] | undefined {
  const choices = type.replace('boolean', 'true or false').split(' or ');
  return choices.every((choice) => /^(".*"|true|false|null)$/.test(choice)) ? choices : undefined;
}

const shown = ({ type, plain }: Field): string =>
  plain === null ? '' : type.startsWith('text') ? String(plain) : JSON.stringify(plain);

/** Undefined if the text is not of the field's type. A blank is null, which means unknown. */
function parsed({ type }: Field, typed: string): Json | undefined {
  const text = typed.trim();
  if (type === 'text') return typed;
  if (text === '' || text === 'null') return type === 'integer' ? undefined : null;
  if (type.startsWith('text')) return typed;
  if (type.startsWith('integer')) return /^\d+$/.test(text) ? Number(text) : undefined;
  try {
    return JSON.parse(text);
  } catch {
    return /^[[{"]/.test(text) ? undefined : text;
  }
}

interface FormProps {
  readonly action: string;
  readonly remark: string;
  readonly fields: FieldSet;
  submit(values: Values): void;
}

function ValuesForm({ action, remark, fields, submit }: FormProps): JSX.Element {
  const [problem, setProblem] = useState('');
  const entries = Object.entries(fields);
  function read(form: HTMLFormElement): void {
    const typed = new FormData(form);
    const values = entries.map(([name, field]) => [name, parsed(field, String(typed.get(name)))] as const);
    const [wrong] = values.find(([, value]) => value === undefined) ?? [];
    setProblem(wrong ? `${wrong} must be of the type ${fields[wrong]?.type}.` : '');
    if (!wrong) submit(Object.fromEntries(values) as Values);
  }
  return (
    <form
      class="card"
      onSubmit={(event) => {
        event.preventDefault();
        read(event.currentTarget);
      }}
    >
      <button type="submit">{action}</button> <span class="faint">{remark}</span>
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
      {entries.length > 0 && (
        <details>
          <summary>Change its fields</summary>
          {entries.map(([name, field]) => (
            <div key={name} class="field">
              <span>
                {name}
                <small>{field.meaning}</small>
              </span>
              {choicesOf(field) ? (
                <select name={name} aria-label={name}>
                  {[...new Set([JSON.stringify(field.plain), ...(choicesOf(field) ?? [])])].map((choice) => (
                    <option key={choice} value={choice}>
                      {choice.replaceAll('"', '')}
                    </option>
                  ))}
                </select>
              ) : (
                <input
                  name={name}
                  aria-label={name}
                  defaultValue={shown(field)}
                  placeholder="null"
                  autocomplete="off"
                />
              )}
            </div>
          ))}
        </details>
      )}
    </form>
  );
}

interface Props {
  readonly chart: string;
  readonly system: System;
  send(step: Omit<ReplayedStep, 'run'>): void;
  begin(context: Values): void;
}

export function SendView({ chart, system, send, begin }: Props): JSX.Element {
  const offers = offersOf(system);
  return (
    <section aria-labelledby="send">
      <h2 id="send" tabIndex={-1}>
        Send an event
      </h2>
      {offers.length === 0 && <p class="faint">No chart waits for an event. Step back, or start again.</p>}
      {offers.map(({ address, type, meaning, fields }) => (
        <ValuesForm
          key={`${address} ${type}`}
          action={`Send ${type}`}
          remark={`to ${address}. ${meaning}`}
          fields={fields}
          submit={(values) => send({ address, event: { ...values, type } })}
        />
      ))}
      <ValuesForm
        key={chart}
        action={`Start ${chart}`}
        remark="from its beginning."
        fields={settingsOf(chart)}
        submit={begin}
      />
    </section>
  );
}
