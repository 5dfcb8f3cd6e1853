import { Ajv, type ValidateFunction } from 'ajv';
import formats from 'ajv-formats';
import { isObject, readExcerpt, SCHEMA_PREFIX, type Operation, type Schema } from './description.js';
import type { Source } from './published.js';

const ajv = new Ajv({
  strict: false,
  logger: false,
  meta: false,
  validateSchema: false,
  inlineRefs: false,
  code: { optimize: false },
});
formats.default(ajv);

const operations = new Map<string, Operation | undefined>();
const validators = new WeakMap<Schema, ValidateFunction>();
const known = new Set<string>();

/** Where the description demands what GitHub does not send. */
const corrections: Record<string, (schema: Schema) => Schema> = {
  // An installation's account is a user or an enterprise, not both at once.
  installation: (schema) => {
    const properties = schema.properties as Record<string, Schema>;
    const { allOf, ...account } = properties.account ?? {};
    return allOf
      ? { ...schema, properties: { ...properties, account: { ...account, anyOf: allOf } } }
      : schema;
  },
};

/** OpenAPI's dialect as plain JSON Schema, with references by the ids that ajv holds. */
function translate(source: Source, node: unknown): unknown {
  if (Array.isArray(node)) return node.map((item) => translate(source, item));
  if (!isObject(node)) return node;
  if (typeof node.$ref === 'string') return { $ref: node.$ref.replace(SCHEMA_PREFIX, `${source}.`) };
  const entries = Object.entries(node).filter(([key]) => key !== 'nullable' && key !== 'example');
  const schema = Object.fromEntries(entries.map(([key, value]) => [key, translate(source, value)]));
  return node.nullable === true ? { if: { type: 'null' }, else: schema } : schema;
}

export function findOperation(source: Source, pointer: string[]): Operation | undefined {
  const key = pointer.join(' ');
  if (!operations.has(key)) {
    const { operation, schemas } = readExcerpt(source, pointer);
    for (const [name, schema] of Object.entries(schemas)) {
      const id = `${source}.${name}`;
      if (!known.has(id))
        ajv.addSchema(translate(source, corrections[name]?.(schema) ?? schema) as Schema, id);
      known.add(id);
    }
    operations.set(key, operation);
  }
  return operations.get(key);
}

/** Why a value does not fit a schema taken from an operation, if it does not. */
export function mismatch(source: Source, schema: Schema, value: unknown, name: string): string[] {
  const validate = validators.get(schema) ?? ajv.compile(translate(source, schema) as Schema);
  validators.set(schema, validate);
  return validate(value) ? [] : [ajv.errorsText(validate.errors?.slice(0, 3), { dataVar: name })];
}
