// How stored data from an earlier release becomes what today's code reads.
import type { ZodMiniType } from 'zod/mini';
import type { $ZodType, $ZodTypes } from 'zod/v4/core';
import { isTree, type Tree } from './json.ts';

/** Turns a value of one version into a value of the next. It states the old shape itself, and changes nothing in place. */
export type Upgrade = (old: never) => unknown;

export interface Format {
  /** The version that this release writes. */
  version: number;
  canRead(version: unknown): version is number;
  /** Takes a value that was stored in an earlier version, or in this one, to this one. */
  upgrade(value: unknown, from: number): unknown;
}

/** A format starts at version 1, and each upgrade adds one. */
export function formatWith(...upgrades: Upgrade[]): Format {
  const version = upgrades.length + 1;
  return {
    version,
    canRead: (stored): stored is number => Number.isInteger(stored) && Number(stored) >= 1 && Number(stored) <= version,
    upgrade: (value, from) => upgrades.slice(from - 1).reduce((old, upgrade) => upgrade(old as never), value),
  };
}

/** Upgrades a record that names its own `version`. Nothing comes back for a newer one, or one that an upgrade fails on. */
export function upgradeVersioned(format: Format, record: unknown): Tree | undefined {
  if (!isTree(record) || !format.canRead(record.version)) return undefined;
  try {
    return { ...(format.upgrade(record, record.version) as Tree), version: format.version };
  } catch {
    return undefined;
  }
}

/** Successive states share most of their objects, so each is gone through once. */
const completed = new WeakMap<object, { schema: $ZodType; value: unknown }>();

function completeFields(value: Tree, schema: $ZodType, fields: [string, $ZodType][]): unknown {
  const known = completed.get(value);
  if (known?.schema === schema) return known.value;
  const changes = fields
    .map(([key, field]) => [key, complete(field, value[key])] as const)
    .filter(([key, filled]) => filled !== value[key]);
  const whole = changes.length === 0 ? value : Object.assign(copyOf(value), Object.fromEntries(changes));
  completed.set(value, { schema, value: whole });
  return whole;
}

const copyOf = (value: Tree): object => (Array.isArray(value) ? [...value] : { ...value });

function complete(schema: $ZodType, value: unknown): unknown {
  const { def } = schema as ZodMiniType as { def: $ZodTypes['_zod']['def'] };
  if (def.type === 'default' || def.type === 'prefault') {
    return complete(def.innerType, value === undefined ? def.defaultValue : value);
  }
  if (!isTree(value)) return value;
  const each = (item: $ZodType): [string, $ZodType][] => Object.keys(value).map((key) => [key, item]);
  if (def.type === 'optional' || def.type === 'nullable') return complete(def.innerType, value);
  if (def.type === 'object') return completeFields(value, schema, Object.entries(def.shape));
  if (def.type === 'array') return completeFields(value, schema, each(def.element));
  return def.type === 'record' ? completeFields(value, schema, each(def.valueType)) : value;
}

/**
 * Fills in the fields that were given a default after the value was stored. Unlike parsing, it never refuses, trims
 * or drops anything. It does not look inside unions, so new fields of events and prompts must be optional.
 */
export const withDefaults = <T>(schema: ZodMiniType<T>, stored: unknown): T => complete(schema, stored) as T;
