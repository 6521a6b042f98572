aisix.request_id:
  doc: The gateway's id for the request, the same on all its spans.
aisix.exporter_name:
  doc: The name under which the gateway knows this exporter.
aisix.operation:
  doc: The kind of request.
aisix.api_key_id:
  doc: The id of the caller's API key.
aisix.api_key_name:
  doc: The name of the caller's API key.
aisix.user_id:
  doc: The user who owns the API key.
aisix.team_id:
  doc: The team that owns the API key.
aisix.tags:
  doc: Labels of the gateway's own, one attribute for each.
aisix.jwt_subject:
  doc: The subject of the caller's token.
aisix.jwt_provider:
  doc: The identity provider that issued the caller's token.
aisix.jwt_claim_mapping:
  doc: The rule that mapped the token's claims to an API key.
aisix.client_identity:
  doc: Who the caller is, as a passthrough route's identity header says.
aisix.requested_model:
  doc: The alias or model group that the caller named.
aisix.requested_model_id:
  doc: The id of the entry that the caller named, if there is one.
aisix.model_id:
  doc: The id of this attempt's own target.
aisix.attempt_index:
  doc: The attempt's place in its request, from 0.
aisix.attempt_kind:
  doc: Whether the attempt is the first, goes to the same target again, or goes to another.
aisix.attempt_model:
  doc: The name of the model group's target; a direct model has none.
aisix.error_class:
  doc: Why the attempt or the request did not succeed.
aisix.error_message:
  doc: The text of the error, which can quote the prompt.
aisix.service_tier:
  doc: The tier that the upstream says it served.
aisix.upstream_ttft_ms:
  doc: A streamed attempt's wait for its first frame, in milliseconds.
  omit: 0
aisix.upstream_tpot_ms:
  doc: A successful stream's time for each output token after the first, in milliseconds.
aisix.downstream_latency_ms:
  doc: The caller's wait for the whole response, or for a stream's start, in milliseconds.
  omit: 0
aisix.gateway_overhead_ms:
  doc: The part of the caller's wait that was not spent on upstreams, in milliseconds.
aisix.audio.duration_seconds:
  doc: The length of the audio that was processed.
  omit: 0
aisix.cache_creation_5m_tokens:
  doc: Input tokens written to the cache for five minutes.
aisix.cache_creation_1h_tokens:
  doc: Input tokens written to the cache for an hour.
aisix.gateway_embedding_calls:
  doc: The embedding calls that the gateway made for itself, as a JSON array.
aisix.gateway_embedding_calls_dropped:
  doc: How many embedding calls did not fit the list.
  omit: 0
aisix.mcp.server_name:
  doc: The name under which the gateway knows the MCP server.
aisix.a2a.operation:
  doc: The A2A operation, by its method name in version 0.3.
aisix.a2a.method:
  doc: The A2A method, as the caller sent it.
aisix.a2a.protocol_version:
  doc: "The A2A version: 0.3 or 1.0."
aisix.a2a.task_id:
  doc: The id of the A2A task.
aisix.a2a.task_state:
  doc: The last state that the agent reported for the task.
aisix.a2a.stream_event_count:
  doc: How many events the agent's stream had.
  omit: 0
aisix.passthrough.route_name:
  doc: The name of the passthrough route.
aisix.content.prompt:
  doc: The request, where it cannot be written as messages.
aisix.content.response:
  doc: The response, where it cannot be written as messages.
aisix.content_truncated:
  doc: The raw prompt or response was cut to fit.
  omit: false
http.request.method:
  doc: The HTTP method.
http.request.method_original:
  doc: The method as sent, if it is not a standard one.
http.request.header:
  doc: A request header that the gateway was set to record.
http.response.header:
  doc: A header of the upstream's response that the gateway was set to record.
http.response.status_code:
  doc: The outcome, as an HTTP status; 499 when the caller hung up.
http.route:
  doc: The route, if it is a fixed one.
url.scheme:
  doc: "The scheme of the listener: http or https."
url.path:
  doc: The path of the request.
url.query:
  doc: The query of the request, with credentials redacted.
user_agent.original:
  doc: The caller's User-Agent header.
