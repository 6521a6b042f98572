import type { Field } from '../../../generated/definitions';
import { byteLength, fitsBytes } from '../text';
import { conform } from './conform';
import { type Json, type JsonObject, setMember, shorten } from './copy';

/** Tags and roles are never longer. */
const NEVER_CUT = 24;
/** An object with no more members than this is a record, which is worth little with some of them missing. */
const RECORD_MEMBERS = 8;

/** The length of a value's JSON with its texts cut to `limit`, not counting escapes. */
function weigh(value: Json, limit: number): number {
  if (typeof value === 'string') return Math.min(value.length, limit + 3) + 2;
  if (typeof value !== 'object' || value === null) return String(value).length;
  let weight = 1;
  if (Array.isArray(value)) for (const item of value) weight += weigh(item, limit) + 1;
  else for (const name in value) weight += name.length + 4 + weigh(value[name] as Json, limit);
  return weight;
}

/** The most that the value's texts can take in bytes beyond their length. */
function wideBytes(value: Json): number {
  if (typeof value === 'string')
    return value.length < 128 ? value.length * 2 : byteLength(value) - value.length;
  if (typeof value !== 'object' || value === null) return 0;
  let bytes = 0;
  if (Array.isArray(value)) for (const item of value) bytes += wideBytes(item);
  else for (const name in value) bytes += name.length * 2 + wideBytes(value[name] as Json);
  return bytes;
}

/** Long JSON is still in pieces, and joining them to count its bytes costs more than counting those of its texts. */
const isWithin = (json: string, value: Json, maxBytes: number): boolean =>
  json.length * 3 <= maxBytes || json.length + wideBytes(value) <= maxBytes || fitsBytes(json, maxBytes);

/** The items at one end of a list that fit with a useful amount of each text; at least one. */
function itemsThatFit(items: readonly Json[], room: number, keepNewest: boolean): Json[] {
  const usefulLength = Math.max(room / 32, Math.min(room / 4, 512));
  let count = 0;
  for (let left = room; count < items.length; count++) {
    left -= weigh(items.at(keepNewest ? -1 - count : count) as Json, usefulLength) + 1;
    if (left < 0 && count > 0) break;
  }
  return keepNewest ? items.slice(-count) : items.slice(0, count);
}

/** The greatest length to which all texts can be cut for the value to fit. */
function textLimit(value: Json, room: number): number {
  let low = Math.max(NEVER_CUT, Math.min(room >> 4, 256));
  for (let high = room; high - low > 1 + (low >> 6); ) {
    const middle = (low + high) >> 1;
    if (weigh(value, middle) <= room) low = middle;
    else high = middle;
  }
  return low;
}

/** A copy with its texts cut to `limit`, which stops taking members when `room` is used up. */
function reduce(root: Json, limit: number, room: number): Json {
  let left = room;
  const take = (value: Json): Json => {
    if (typeof value !== 'object' || value === null) {
      left -= weigh(value, limit) + 1;
      return typeof value === 'string' && value.length > limit + 3 ? shorten(value, limit) : value;
    }
    const isLate = left <= 0;
    left -= 2;
    if (Array.isArray(value)) {
      const items: Json[] = [];
      for (let i = 0; i < value.length && left > 0; i++) items.push(take(value[i] as Json));
      return items;
    }
    const members: JsonObject = {};
    let count = 0;
    for (const name in value) {
      if (isLate || (count++ >= RECORD_MEMBERS && left <= 0)) break;
      left -= name.length + 3;
      setMember(members, name, take(value[name] as Json));
    }
    return members;
  };
  return take(root);
}

/**
 * A value that fits its schema, as JSON of at most `maxBytes` that still does: long texts are shortened and
 * items dropped. `undefined` if nothing fits.
 */
export function fitJson(value: Json, maxBytes: number, { shape = 'any', keep }: Field): string | undefined {
  // Weighing is far cheaper than serialising, and never comes to more.
  const whole = weigh(value, maxBytes) <= maxBytes ? JSON.stringify(value) : undefined;
  if (whole !== undefined && isWithin(whole, value, maxBytes)) return whole;

  // Lengths only estimate bytes, so each round corrects the room by what the last one came to.
  for (let room = maxBytes, round = 1; room > 1; round++) {
    const kept = Array.isArray(value) ? itemsThatFit(value, room, keep === 'newest') : value;
    const reduced = conform(reduce(kept, textLimit(kept, room), room), shape);
    if (reduced === undefined) return undefined;
    const json = JSON.stringify(reduced);
    const bytes = byteLength(json);
    if (bytes <= maxBytes) return json === '[]' ? undefined : json;
    room = Math.floor(Math.min(room, json.length * 2) * (maxBytes / bytes) * (1 - round / 50));
  }
  return undefined;
}
