aisix.server:
  builders:
    server: { doc: 'One request, from its arrival to the end of its response.' }
  names: ['{http.request.method} {http.route}', '{http.request.method}']

aisix.logical:
  builders:
    logical: { doc: All attempts of one request. It is named like the last of them. }

aisix.carrier:
  builders:
    carrier: { doc: 'One attempt, one call or one event: the only span with usage and content.' }
  # A target that is over 64 bytes, or a wildcard model, is left out of the name.
  names:
    - '{mcp.method.name} {gen_ai.tool.name}'
    - '{mcp.method.name}'
    - '{gen_ai.operation.name} {gen_ai.agent.name}'
    - '{gen_ai.operation.name} {aisix.passthrough.route_name}'
    - '{gen_ai.operation.name} {gen_ai.request.model}'
    - '{gen_ai.operation.name}'
    - unknown
  kinds: [server]
