# The gateway's own attributes. The `namespace` option replaces the prefix.
file_format: definition/2
attributes:
  - { key: aisix.request_id, type: string, stability: development }
  - { key: aisix.exporter_name, type: string, stability: development }
  - key: aisix.operation
    stability: development
    type:
      members:
        - { id: chat, value: chat, stability: development }
        - { id: messages, value: messages, stability: development }
        - { id: responses, value: responses, stability: development }
        - { id: completions, value: completions, stability: development }
        - { id: embeddings, value: embeddings, stability: development }
        - { id: count_tokens, value: count_tokens, stability: development }
        - { id: rerank, value: rerank, stability: development }
        - { id: image_generation, value: image_generation, stability: development }
        - { id: image_edit, value: image_edit, stability: development }
        - { id: transcription, value: transcription, stability: development }
        - { id: translation, value: translation, stability: development }
        - { id: speech, value: speech, stability: development }
        - { id: video_generation, value: video_generation, stability: development }
        - { id: realtime, value: realtime, stability: development }
        - { id: files, value: files, stability: development }
        - { id: batches, value: batches, stability: development }
        - { id: fine_tuning, value: fine_tuning, stability: development }
        - { id: batch_completion, value: batch_completion, stability: development }
        - { id: mcp, value: mcp, stability: development }
        - { id: a2a, value: a2a, stability: development }
        - { id: passthrough, value: passthrough, stability: development }
        - { id: systemone, value: systemone, stability: development }
        - { id: decisions, value: decisions, stability: development }
  - { key: aisix.api_key_id, type: string, stability: development }
  - { key: aisix.api_key_name, type: string, stability: development }
  - { key: aisix.user_id, type: string, stability: development }
  - { key: aisix.team_id, type: string, stability: development }
  - { key: aisix.tags, type: 'template[string]', stability: development }
  - { key: aisix.jwt_subject, type: string, stability: development }
  - { key: aisix.jwt_provider, type: string, stability: development }
  - { key: aisix.jwt_claim_mapping, type: string, stability: development }
  - { key: aisix.client_identity, type: string, stability: development }
  - { key: aisix.requested_model, type: string, stability: development }
  - { key: aisix.requested_model_id, type: string, stability: development }
  - { key: aisix.model_id, type: string, stability: development }
  - { key: aisix.attempt_index, type: int, stability: development }
  - key: aisix.attempt_kind
    stability: development
    type:
      members:
        - { id: initial, value: initial, stability: development }
        - { id: retry, value: retry, stability: development }
        - { id: fallback, value: fallback, stability: development }
  - { key: aisix.attempt_model, type: string, stability: development }
  - key: aisix.error_class
    stability: development
    type:
      members:
        - { id: timeout, value: timeout, stability: development }
        - { id: upstream_status, value: upstream_status, stability: development }
        - { id: upstream_decode, value: upstream_decode, stability: development }
        - { id: upstream_in_band, value: upstream_in_band, stability: development }
        - { id: transport, value: transport, stability: development }
        - { id: stream_aborted, value: stream_aborted, stability: development }
        - { id: config, value: config, stability: development }
        - { id: invalid_config, value: invalid_config, stability: development }
        - { id: invalid_credentials, value: invalid_credentials, stability: development }
        - { id: invalid_api_key, value: invalid_api_key, stability: development }
        - { id: permission_denied, value: permission_denied, stability: development }
        - { id: api_error, value: api_error, stability: development }
        - { id: invalid_request_error, value: invalid_request_error, stability: development }
        - { id: model_not_found, value: model_not_found, stability: development }
        - { id: video_not_found, value: video_not_found, stability: development }
        - { id: websocket_upgrade_required, value: websocket_upgrade_required, stability: development }
        - { id: provider_unavailable, value: provider_unavailable, stability: development }
        - { id: all_candidates_unavailable, value: all_candidates_unavailable, stability: development }
        - { id: content_filter, value: content_filter, stability: development }
        - { id: billing_error, value: billing_error, stability: development }
        - { id: rate_limit_exceeded, value: rate_limit_exceeded, stability: development }
        - { id: client_disconnected, value: client_disconnected, stability: development }
  - { key: aisix.error_message, type: string, stability: development }
  - { key: aisix.service_tier, type: string, stability: development }
  - { key: aisix.upstream_ttft_ms, type: int, stability: development }
  - { key: aisix.upstream_tpot_ms, type: double, stability: development }
  - { key: aisix.downstream_latency_ms, type: int, stability: development }
  - { key: aisix.gateway_overhead_ms, type: int, stability: development }
  - { key: aisix.audio.duration_seconds, type: double, stability: development }
  - { key: aisix.cache_creation_5m_tokens, type: int, stability: development }
  - { key: aisix.cache_creation_1h_tokens, type: int, stability: development }
  - { key: aisix.gateway_embedding_calls, type: string, stability: development }
  - { key: aisix.gateway_embedding_calls_dropped, type: int, stability: development }
  - { key: aisix.mcp.server_name, type: string, stability: development }
  - { key: aisix.a2a.operation, type: string, stability: development }
  - { key: aisix.a2a.method, type: string, stability: development }
  - { key: aisix.a2a.protocol_version, type: string, stability: development }
  - { key: aisix.a2a.task_id, type: string, stability: development }
  - key: aisix.a2a.task_state
    stability: development
    type:
      members:
        - { id: submitted, value: submitted, stability: development }
        - { id: working, value: working, stability: development }
        - { id: input_required, value: input-required, stability: development }
        - { id: auth_required, value: auth-required, stability: development }
        - { id: completed, value: completed, stability: development }
        - { id: canceled, value: canceled, stability: development }
        - { id: failed, value: failed, stability: development }
        - { id: rejected, value: rejected, stability: development }
        - { id: unknown, value: unknown, stability: development }
  - { key: aisix.a2a.stream_event_count, type: int, stability: development }
  - { key: aisix.passthrough.route_name, type: string, stability: development }
  - { key: aisix.content.prompt, type: string, stability: development }
  - { key: aisix.content.response, type: string, stability: development }
  - { key: aisix.content_truncated, type: boolean, stability: development }

  # From the core conventions, which the pin does not use.
  - key: http.request.method
    stability: stable
    type:
      members:
        - { id: connect, value: CONNECT, stability: stable }
        - { id: delete, value: DELETE, stability: stable }
        - { id: get, value: GET, stability: stable }
        - { id: head, value: HEAD, stability: stable }
        - { id: options, value: OPTIONS, stability: stable }
        - { id: patch, value: PATCH, stability: stable }
        - { id: post, value: POST, stability: stable }
        - { id: put, value: PUT, stability: stable }
        - { id: query, value: QUERY, stability: stable }
        - { id: trace, value: TRACE, stability: stable }
        - { id: other, value: _OTHER, stability: stable }
  - { key: http.request.method_original, type: string, stability: stable }
  - { key: http.request.header, type: 'template[string[]]', stability: stable }
  - { key: http.response.header, type: 'template[string[]]', stability: stable }
  - { key: http.response.status_code, type: int, stability: stable }
  - { key: http.route, type: string, stability: stable }
  - { key: url.scheme, type: string, stability: stable }
  - { key: url.path, type: string, stability: stable }
  - { key: url.query, type: string, stability: stable }
  - { key: user_agent.original, type: string, stability: stable }
