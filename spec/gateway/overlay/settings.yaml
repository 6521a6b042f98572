prefixes: [aisix., gen_ai.]
