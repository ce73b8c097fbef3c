import type { Task, Value } from "./wasm/core";

const SYMBOLS = { add: "+", subtract: "−", multiply: "×" };

export const subscript = (digits: number | string): string =>
  String(digits).replace(/\d/g, (digit) => "₀₁₂₃₄₅₆₇₈₉"[Number(digit)] ?? digit);

/** `x2` is written x₂. */
export const pretty = (name: string): string => name.replace(/(?<=[a-z])\d+$/, subscript);

/** The right-hand side as its operands and the signs between them. */
export function terms({ operator, operands }: Task): (Value | string)[] {
  const [left = "", right = ""] = operands;
  if (operator === "copy") return ["copy of ", left];
  if (operator === "invert") return ["1 / ", left];
  return operator === "halve" ? [left, " / 2"] : [left, ` ${SYMBOLS[operator]} `, right];
}

export const expression = (task: Task): string =>
  terms(task)
    .map((term) => (typeof term === "string" ? term : pretty(term.name)))
    .join("");

export const equation = (task: Task): string => `${pretty(task.target.name)} = ${expression(task)}`;

/** 79400 is written 79,400. Intl would cost the command line a tenth of its time. */
export const count = (value: number | bigint): string => String(value).replace(/\B(?=(\d{3})+$)/g, ",");

/** As in "a, b and c". The first use of `Intl` would hold a slow page for longer than a frame. */
export const listed = (items: string[]): string =>
  [items.slice(0, -1).join(", "), ...items.slice(-1)].filter(Boolean).join(" and ");

export const percent = (share: number): string => `${Math.round(100 * share)}%`;

export const bitLength = (value: number | bigint): number => value.toString(2).length;

export const plural = (value: number, noun: string): string => `${count(value)} ${noun}${value === 1 ? "" : "s"}`;

export const hex = (value: bigint, width: number): string => value.toString(16).padStart(Math.ceil(width / 4), "0");

/** Reads a cycle number, with or without thousands separators. */
export function parseCount(text: string): number | undefined {
  const trimmed = text.trim();
  return /^(\d{1,9}|\d{1,3}([,_ '\u00a0\u202f]\d{3}){1,2})$/.test(trimmed)
    ? Number(trimmed.replace(/\D/g, ""))
    : undefined;
}

/** Enough of a number to recognise it: a small one in decimal, a large one by its first and last hex digits. */
export function glimpse(value: bigint): string {
  if (value < 100_000n) return value.toString();
  const digits = hex(value, 1);
  return digits.length > 7 ? `${digits.slice(0, 4)}…${digits.slice(-4)}` : `0x${digits}`;
}
