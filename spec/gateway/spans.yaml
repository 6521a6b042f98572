# A request with no upstream call has the SERVER span alone, which then has the carrier's attributes too.
file_format: definition/2
attribute_groups:
  - id: attributes.aisix.common
    visibility: internal
    attributes:
      - { ref: aisix.request_id, requirement_level: required }
      - ref: aisix.exporter_name
      - ref: aisix.operation
      - ref: error.type
        requirement_level: { conditionally_required: When the span is an error. }

spans:
  - type: aisix.server
    kind: server
    stability: development
    attributes:
      - ref_group: attributes.aisix.common
      - { ref: http.request.method, requirement_level: required }
      - ref: http.request.method_original
      - ref: http.request.header
      - { ref: http.response.status_code, requirement_level: required }
      - ref: http.route
      - { ref: url.scheme, requirement_level: required }
      - { ref: url.path, requirement_level: required }
      - ref: url.query
      - ref: client.address
      - ref: user_agent.original

  - type: aisix.logical
    kind: client
    stability: development
    attributes:
      - ref_group: attributes.aisix.common

  - type: aisix.carrier
    kind: client
    stability: development
    attributes:
      - ref_group: span.gen_ai.client.inference
      - ref_group: attributes.aisix.common
      # A request can fail before its operation or its upstream is known.
      - { ref: gen_ai.operation.name, requirement_level: recommended }
      - { ref: gen_ai.provider.name, requirement_level: recommended }
      - { ref: aisix.attempt_index, requirement_level: required }
      - { ref: http.response.status_code, requirement_level: required }
      - ref: http.response.header

      # Who called
      - ref: aisix.api_key_id
      - ref: aisix.api_key_name
      - ref: aisix.user_id
      - ref: aisix.team_id
      - ref: aisix.tags
      - ref: aisix.jwt_subject
      - ref: aisix.jwt_provider
      - ref: aisix.jwt_claim_mapping
      - ref: aisix.client_identity

      # Routing and outcome
      - ref: aisix.requested_model
      - ref: aisix.requested_model_id
      - ref: aisix.model_id
      - ref: aisix.attempt_kind
      - ref: aisix.attempt_model
      - ref: aisix.passthrough.route_name
      - ref: aisix.error_class
      - ref: aisix.service_tier

      # Timing and usage
      - ref: aisix.upstream_ttft_ms
      - ref: aisix.upstream_tpot_ms
      - ref: aisix.downstream_latency_ms
      - ref: aisix.gateway_overhead_ms
      - ref: aisix.audio.duration_seconds
      - ref: aisix.cache_creation_5m_tokens
      - ref: aisix.cache_creation_1h_tokens
      - ref: aisix.gateway_embedding_calls
      - ref: aisix.gateway_embedding_calls_dropped

      # OpenAI, embeddings and stored responses
      - ref: openai.api.type
      - ref: openai.request.service_tier
      - ref: openai.response.service_tier
      - ref: openai.response.system_fingerprint
      - ref: gen_ai.request.encoding_formats
      - ref: gen_ai.embeddings.dimension.count
      - ref: gen_ai.request.stream_cursor
      - ref: gen_ai.response.status

      # MCP and A2A
      - ref: jsonrpc.request.id
      - ref: rpc.response.status_code
      - ref: mcp.method.name
      - ref: mcp.session.id
      - ref: gen_ai.tool.name
      - ref: aisix.mcp.server_name
      - ref: gen_ai.agent.name
      - ref: gen_ai.agent.id
      - ref: aisix.a2a.operation
      - ref: aisix.a2a.method
      - ref: aisix.a2a.protocol_version
      - ref: aisix.a2a.task_id
      - ref: aisix.a2a.task_state
      - ref: aisix.a2a.stream_event_count

      # Content
      - { ref: gen_ai.tool.call.arguments, requirement_level: opt_in }
      - { ref: gen_ai.tool.call.result, requirement_level: opt_in }
      - { ref: aisix.content.prompt, requirement_level: opt_in }
      - { ref: aisix.content.response, requirement_level: opt_in }
      - { ref: aisix.error_message, requirement_level: opt_in }
      - ref: aisix.content_truncated
