import type { Attribute, Model, Signal } from '../model/model';
import { camelName, capitalise, constantCase, Names } from '../model/names';
import { entryTypeOf } from '../resolve/facts';
import { OPEN_STRING } from './content-types';
import { code, literal } from './escape';
import type { Imports } from './imports';
import { asNode } from './json-schema';
import { shapeOf } from './shape';
import { objectSource, optionalLiteral } from './source';
import { itemDoc, keyText } from './wording';

export function constantsView(model: Model): object {
  const names = new Names();
  const signalConstant = (prefix: string, signal: Signal): object => ({
    doc: itemDoc(signal),
    name: names.claim(`${prefix}_${constantCase(signal.id)}`, signal.id, signal.at),
    value: signal.id,
  });
  const valueConstants = ({ id, members = [], at }: Attribute): object[] =>
    members.map((member) => ({
      doc: itemDoc(member, `A value of ${code(id)}.`),
      name: names.claim(`${constantCase(id)}_VALUE_${constantCase(member.id)}`, `${member.id} of ${id}`, at),
      value: member.value,
    }));

  return {
    attributes: model.attributes.map((attribute) => ({
      doc: itemDoc(attribute),
      name: names.claim(`ATTR_${constantCase(attribute.id)}`, attribute.id, attribute.at),
      value: attribute.id,
      prefix: entryTypeOf(attribute.type) ? `${attribute.id}.` : undefined,
      values: valueConstants(attribute),
    })),
    signals: [
      ...model.metrics.filter(({ refines }) => !refines).map((metric) => signalConstant('METRIC', metric)),
      ...model.events
        .filter(({ id, eventName }) => id === eventName)
        .map((event) => signalConstant('EVENT', event)),
    ],
  };
}

export function enumsView(model: Model): object {
  return {
    enums: model.attributes.flatMap((attribute) => {
      if (!attribute.members) return [];
      const known = new Set(
        attribute.members.filter(({ deprecated }) => !deprecated).map(({ value }) => literal(value)),
      );
      const anyOther = attribute.type === 'string' ? OPEN_STRING : '(number & {})';
      return {
        doc: itemDoc(attribute, `The known values of ${keyText(attribute)}. Others are accepted too.`),
        name: capitalise(attribute.property),
        type: [...known, anyOther].join(' | '),
      };
    }),
  };
}

/** Whether the name is just the key's words, with or without its namespace. */
const isDerivable = ({ id, property }: Attribute): boolean =>
  /^[a-z0-9]+([._-][a-z0-9]+)*$/.test(id) &&
  [id, id.slice(id.indexOf('.') + 1)].some((words) => camelName(words, []) === property);

export function fieldsView(model: Model, imports: Imports): object {
  imports.definitionType('Field');
  return {
    fields: model.attributes.map((attribute) => ({
      name: attribute.property,
      source: objectSource({
        key: literal(attribute.id),
        // `propertyOf` derives the pin's names, which keeps them out of users' bundles.
        name: imports.registry.folder || !isDerivable(attribute) ? literal(attribute.property) : undefined,
        type: attribute.type === 'string' ? undefined : literal(attribute.type),
        omit: optionalLiteral(attribute.omit),
        gap: optionalLiteral(attribute.gap),
        inherited: optionalLiteral(attribute.inherited || undefined),
        sensitive: optionalLiteral(attribute.sensitive),
        keep: optionalLiteral(attribute.keep),
        shape: attribute.schema && literal(shapeOf(asNode(attribute.schema), asNode(attribute.schema))),
      }),
    })),
  };
}
