# The overlay holds, in our own words, what upstream states only in prose. codegen/overlay/schema.ts explains each key.
prefixes: [gen_ai.]
operation: gen_ai.operation.name
failure: error.type
