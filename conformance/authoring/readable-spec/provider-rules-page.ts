// Every request that the scripted model refuses, under the requirement that it breaks.
import { type Dialect, dialects } from '../../../spec/dialects/dialects.js';
import { openaiRules } from '../../model/kit/openai-rules.js';
import { commonRules, describeEvidence, type StatedRule } from '../../model/kit/rule.js';
import { rules as messagesAttachmentRules } from '../../model/wires/anthropic-messages/attachments.js';
import { rules as messagesRules } from '../../model/wires/anthropic-messages/catalogue.js';
import { rules as geminiAttachmentRules } from '../../model/wires/gemini/attachments.js';
import { rules as geminiRules } from '../../model/wires/gemini/catalogue.js';
import { rules as chatAttachmentRules } from '../../model/wires/openai-chat/attachments.js';
import { rules as chatRules } from '../../model/wires/openai-chat/catalogue.js';
import { rules as responsesAttachmentRules } from '../../model/wires/openai-responses/attachments.js';
import { rules as responsesRules } from '../../model/wires/openai-responses/catalogue.js';
import { type Contents, requirementLink } from './contents.js';
import { blocks, code, prose, table } from './markdown.js';

const RULES = [
  commonRules,
  openaiRules,
  responsesRules,
  chatRules,
  messagesRules,
  geminiRules,
  messagesAttachmentRules,
  geminiAttachmentRules,
  chatAttachmentRules,
  responsesAttachmentRules,
].flatMap((rules) => Object.values<StatedRule>(rules));

const refusalsOf = ({ refuses = [], needsBack, callIds }: Dialect): string[] => [
  ...refuses.map(({ field }) => `The request or one of its messages has ${code(field)}.`),
  ...(needsBack
    ? [`A message with calls after the last prompt lacks the ${code(needsBack.field)} that came with it.`]
    : []),
  ...(callIds ? [`A call's id is not exactly ${callIds.length} letters and digits.`] : []),
];

export function providerRulesPage(contents: Contents): string {
  const sections = [...new Set(RULES.map(({ requirement }) => requirement))].sort().flatMap((id) => [
    `## ${id}`,
    `A request that one of these rules refuses breaks ${requirementLink(id, contents)}.`,
    table(
      ['Rule', 'Refused when', 'Remedy', 'Evidence'],
      RULES.filter(({ requirement }) => requirement === id).map((rule) => [
        code(rule.id),
        prose(rule.refusedWhen),
        prose(rule.remedy),
        prose(describeEvidence(rule.evidence)),
      ]),
    ),
  ]);
  return blocks(
    '# Provider rules',
    "The requests that providers refuse, and that the scripted model refuses too. A rule's id begins with its wire. `request` means every wire, and `openai` means both of OpenAI's. A rule whose evidence is contested applies only where a script asks for it.",
    ...sections,
    '## Dialects',
    'These servers refuse more than Chat Completions does.',
    table(
      ['Dialect', 'Refused when'],
      Object.entries(dialects).flatMap(([name, dialect]) =>
        refusalsOf(dialect).map((when) => [code(name), when]),
      ),
    ),
  );
}
