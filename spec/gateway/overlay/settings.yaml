prefixes: [aisix.]
