# Older spellings, by the value of the `conventions` option. What is not listed is written unchanged.
v1.41:
  schema_url: https://opentelemetry.io/schemas/1.41.1
  attributes:
    gen_ai.usage.cache_write.input_tokens: gen_ai.usage.cache_creation.input_tokens
    gen_ai.retrieval.top_k: gen_ai.request.top_k
  metrics:
    gen_ai.client.inference.duration:
      name: gen_ai.client.operation.duration
      doc: How long a client operation took.
    gen_ai.client.operation.duration:
      name: gen_ai.client.operation.duration
      doc: How long a client operation took.
    gen_ai.client.inference.time_to_first_chunk: { name: gen_ai.client.operation.time_to_first_chunk }
    gen_ai.client.inference.time_per_output_chunk: { name: gen_ai.client.operation.time_per_output_chunk }
    gen_ai.client.inference.operation.input_tokens:
      name: gen_ai.client.token.usage
      doc: Tokens of one model call.
      labels: { gen_ai.token.type: input }
    gen_ai.client.inference.operation.output_tokens:
      name: gen_ai.client.token.usage
      doc: Tokens of one model call.
      labels: { gen_ai.token.type: output }
  # Beside gen_ai.client.token.usage, these would count each token twice.
  dropped_metrics:
    - gen_ai.client.inference.usage.input_tokens
    - gen_ai.client.inference.usage.output_tokens
    - gen_ai.client.inference.usage.cache_read.input_tokens
    - gen_ai.client.inference.usage.cache_write.input_tokens
    - gen_ai.client.inference.usage.reasoning.output_tokens
  added_metrics:
    gen_ai.embeddings.client: [gen_ai.client.inference.operation.input_tokens]
  required_members:
    gen_ai.output.messages: [finish_reason]
    gen_ai.retrieval.documents: [id, score]
