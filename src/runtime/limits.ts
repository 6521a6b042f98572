/** The most of one body, one stream event or one captured text that is held. */
export const MAX_HELD_BYTES = 8 * 1024 * 1024;
export const MAX_DEPTH = 64;
export const MAX_CHOICES = 128;
export const MAX_PARTS = 1024;

/** Values visited in one content attribute. Shared references can make a small object stand for billions. */
export const MAX_CONTENT_NODES = 250_000;
export const MAX_ERROR_BYTES = 2048;
export const MAX_URI_BYTES = 2048;

/** The SDK drops a span's 129th attribute, so open-ended sets must leave room for the rest. */
export const MAX_TEMPLATE_ENTRIES = 64;
export const MAX_EARLY_EXTRA_ATTRIBUTES = 48;

/** The gaps between chunks wait for the response's attributes, which often come last, but only so many of them. */
export const MAX_PENDING_GAPS = 256;

export const MAX_LABEL_BYTES = 256;
export const MAX_LABEL_VALUES = 500;

export const DEFAULT_MAX_CONTENT_BYTES = 131_072;
export const DEFAULT_IDLE_TIMEOUT_MS = 300_000;
