// Turns the calls that a fixture writes into calls of the tools that a request offers.
import { randomUUID } from 'node:crypto';
import type { Roles, ScriptedCall, ScriptedTurn } from '../../../../schemas/generated/index.js';
import { isRecord } from '../../../../schemas/load/canonical.js';
import type { ModelRequest } from '../../../model/kit/exchange.js';
import { brief } from '../../kit/expectation.js';
import { fillData } from '../../kit/template.js';
import { withTexts } from '../../kit/text.js';
import { type CaseRecord, callName, type MadeCall, type SeenRequest } from '../case/case-record.js';
import { callsOf, isRole, type PlacedTurn, type WrittenCall } from '../case/contents.js';
import { isLikeSchema } from './classify.js';
import { followUpArguments, roleArguments } from './roles.js';

const TOOL_SEARCH = /tool.?search|search.?tool/i;

export class CallMaker {
  constructor(
    private readonly record: CaseRecord,
    private readonly roles: Roles,
    private readonly workspace: string,
  ) {}

  /** A call of a tool that is not offered is left out. Unless the reply is optional, that is a finding. */
  callsFor({ turn, path }: PlacedTurn, { request, child }: SeenRequest): ScriptedCall[] {
    return callsOf(turn).flatMap((written): ScriptedCall[] => {
      const name = this.#nameOf(written.target, request);
      const sameName = request.tools.filter((tool) => tool.name === name);
      if (name !== undefined && sameName.length === 1) return [this.#make(written, name, child)];
      if (sameName.length > 1 && request.text.includes('"namespace"'))
        this.record.skipped ??=
          'it tells two tools apart by their namespace alone, which the scripted model cannot';
      else if (turn.optional) return [];
      else if (request.tools.some((tool) => TOOL_SEARCH.test(tool.name)))
        this.record.skipped ??= 'it keeps tools behind a search, which the scripted model cannot use';
      else
        this.record.findings.push({
          path,
          message: `the model was ${sameName.length > 1 ? 'twice' : 'not'} offered the tool "${name ?? written.target}"`,
          observed: brief(request.tools.map((tool) => tool.name)),
        });
      return [];
    });
  }

  /** The second calls of roles whose first call has its result in this request. */
  followUps({ request, child }: SeenRequest): ScriptedCall[] {
    return this.record.calls.flatMap((call): ScriptedCall[] => {
      const { followedBy } = call;
      const result = request.history.find((entry) => entry.kind === 'result' && entry.id === call.id);
      if (!followedBy || result?.kind !== 'result') return [];
      call.followedBy = undefined;
      const value = followUpArguments(followedBy.arguments, result.text);
      return [
        this.#addCall({
          label: this.#unique(call.label),
          target: 'follow-up',
          name: followedBy.tool,
          value,
          child,
        }),
      ];
    });
  }

  /** The structured answer, in the way that the request asks for it. */
  answerFor(
    answer: NonNullable<ScriptedTurn['answer']>,
    request: ModelRequest,
  ): Pick<ScriptedTurn, 'say' | 'call'> {
    const { answer: role } = this.roles;
    const tool = request.tools.find(
      ({ name, schema }) => name === role?.tool || isLikeSchema(schema, this.record.given.output_schema),
    );
    if (!tool) return { say: typeof answer === 'string' ? answer : JSON.stringify(answer) };
    const isWrapped = tool.name === role?.tool && typeof answer !== 'string';
    const value = isWrapped ? fillData(role.arguments, { value: answer }) : answer;
    return {
      call: this.#addCall({ label: this.#unique('answer'), target: 'answer', name: tool.name, value }),
    };
  }

  #nameOf(target: string, request: ModelRequest): string | undefined {
    return isRole(target) ? this.roles[target]?.tool : this.record.offeredName(target, request);
  }

  #unique(label: string): string {
    const count = this.record.calls.filter((call) => call.label.replace(/ #\d+$/, '') === label).length;
    return count === 0 ? label : `${label} #${count + 1}`;
  }

  #make({ target, ...written }: WrittenCall, name: string, child: string | undefined): ScriptedCall {
    const { facts, given, markers } = this.record;
    const label = this.#unique(written.label);
    const fields = withTexts(written.given);
    const template = isRole(target) && this.roles[target];
    if (template && isRecord(fields)) {
      if (target === 'read') this.record.attachments.giveFile(fields.path);
      const value = roleArguments(target, template, fields, this.workspace);
      return this.#addCall({ label, target, name, value, child, followedBy: template.followed_by });
    }
    const call = callName(label);
    const hooks = (given.hooks ?? []).filter(
      ({ on, tools }) => on === 'before-call' && (tools?.includes(target) ?? true),
    );
    facts.push({ kind: 'call-gated', call, gate: 'hook', count: hooks.length });
    // A runtime need not have approvals at all. One that has asked once has shown that it does.
    if ((given.tools?.[target]?.risk ?? 'low') !== 'low' && this.record.calls.some(({ asked }) => asked))
      facts.push({ kind: 'call-gated', call, gate: 'approver', count: 1 });
    const hasOwnSchema = Object.values(given.mcp ?? {}).some(({ tools }) => tools[target]?.schema);
    const value = hasOwnSchema || !isRecord(fields) ? fields : { text: markers.mark(call), ...fields };
    return this.#addCall({ label, target, name, value, child });
  }

  #addCall(call: Omit<MadeCall, 'id'>): ScriptedCall {
    const id = `call_${randomUUID().slice(-12)}`;
    this.record.calls.push({ ...call, id });
    return { id, [call.name]: typeof call.value === 'string' ? call.value : JSON.stringify(call.value) };
  }
}
