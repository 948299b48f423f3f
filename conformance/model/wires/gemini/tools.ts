// Reads the function declarations of a Gemini request.
import type { OfferedTool } from '../../kit/exchange.js';
import { fieldsOf, type Inspection, isObject } from '../../kit/inspection.js';
import { rules } from './catalogue.js';
import { field, repeated } from './proto-json.js';

/** What `parameters` may hold, in lower case and without underscores. `parametersJsonSchema` takes any keyword. */
const KEYWORDS = new Set(
  `type format title description nullable enum default example items minitems maxitems properties required
   propertyordering minproperties maxproperties minimum maximum minlength maxlength pattern anyof`.split(
    /\s+/,
  ),
);

export function readTools(inspection: Inspection, tools: unknown): OfferedTool[] {
  const names = new Set<string>();
  return repeated(inspection, tools, 'tools', 'WIRE-6').flatMap((tool, index) => {
    const list = `tools[${index}].function_declarations`;
    return repeated(inspection, field(tool, 'functionDeclarations'), list, 'WIRE-6').map(
      (declaration, at) => {
        const path = `${list}[${at}]`;
        const name = typeof declaration.name === 'string' ? declaration.name : '';
        if (!/^[a-zA-Z_][\w.:-]{0,127}$/.test(name)) {
          const message = `${path}.name: Invalid function name. Must start with a letter or an underscore. Must be alphameric (a-z, A-Z, 0-9), underscores (_), dots (.), colons (:), or dashes (-), with a maximum length of 128.`;
          inspection.refuse(rules.toolName, `${path}.name`, message);
        } else if (names.has(name)) {
          inspection.refuse(
            rules.repeatedToolName,
            `${path}.name`,
            `Duplicate function declaration found: ${name}`,
          );
        }
        names.add(name);
        const [parameters, jsonSchema] = [
          field(declaration, 'parameters'),
          field(declaration, 'parametersJsonSchema'),
        ];
        if (parameters && jsonSchema) {
          inspection.refuse(
            rules.twoSchemas,
            path,
            `${path}: parameters and parameters_json_schema are mutually exclusive.`,
          );
        }
        checkParameters(inspection, parameters, `${path}.parameters`);
        const { description } = declaration;
        return {
          name,
          description: typeof description === 'string' ? description : '',
          schema: jsonSchema ?? parameters,
        };
      },
    );
  });
}

function checkParameters(inspection: Inspection, schema: unknown, path: string): void {
  if (!isObject(schema)) return;
  const unknownName = (key: string, why: string) =>
    `Invalid JSON payload received. Unknown name "${key}" at '${path}': ${why}`;
  for (const key of Object.keys(schema)) {
    if (KEYWORDS.has(key.replaceAll('_', '').toLowerCase())) continue;
    inspection.refuse(rules.schemaKeyword, `${path}.${key}`, unknownName(key, 'Cannot find field.'));
  }
  if (Array.isArray(schema.type)) {
    const message = unknownName('type', 'Proto field is not repeating, cannot start list.');
    inspection.refuse(rules.schemaTypeList, `${path}.type`, message);
  }
  const type = typeof schema.type === 'string' ? schema.type.toLowerCase() : undefined;
  const properties = fieldsOf(schema.properties);
  const required = [schema.required ?? []].flat();
  if (type === 'array' && !schema.items)
    inspection.refuse(rules.schemaItems, path, `${path}.items: missing field.`);
  else if (type && type !== 'array' && schema.items) {
    inspection.refuse(
      rules.schemaItems,
      `${path}.items`,
      `${path}.items: field predicate failed: $type == Type.ARRAY`,
    );
  }
  const blank = [schema.enum].flat().indexOf('');
  if (blank >= 0)
    inspection.refuse(rules.schemaEnum, `${path}.enum[${blank}]`, `${path}.enum[${blank}]: cannot be empty`);
  const undefinedAt = required.findIndex(
    (name) => typeof name !== 'string' || !Object.hasOwn(properties, name),
  );
  if (type && type !== 'object' && required.length + Object.keys(properties).length > 0) {
    inspection.refuse(rules.schemaProperties, path, `${path}.properties: only allowed for OBJECT type`);
  } else if (undefinedAt >= 0) {
    const place = `${path}.required[${undefinedAt}]`;
    inspection.refuse(rules.schemaRequired, place, `${place}: property is not defined`);
  }
  for (const [name, child] of Object.entries(properties))
    checkParameters(inspection, child, `${path}.properties[${name}]`);
  checkParameters(inspection, schema.items, `${path}.items`);
  for (const [index, child] of [field(schema, 'anyOf')].flat().entries())
    checkParameters(inspection, child, `${path}.any_of[${index}]`);
}
