gen_ai.client.operation.duration:
  doc: How long a client operation other than inference took.
  from: duration
  buckets: &seconds [0.01, 0.02, 0.04, 0.08, 0.16, 0.32, 0.64, 1.28, 2.56, 5.12, 10.24, 20.48, 40.96, 81.92]
gen_ai.client.inference.duration:
  doc: How long a model call took, to the end of its reply.
  from: duration
  buckets: *seconds
gen_ai.client.inference.time_to_first_chunk:
  doc: How long a streamed model call took to yield its first chunk.
  from: gen_ai.response.time_to_first_chunk
  buckets: *seconds
gen_ai.client.inference.time_per_output_chunk:
  doc: The gap between one chunk of a stream and the next.
  from: chunk_gaps
  buckets: *seconds

gen_ai.client.inference.operation.input_tokens:
  doc: Input tokens of one model call.
  from: gen_ai.usage.input_tokens
  buckets: &tokens [1, 4, 16, 64, 256, 1024, 4096, 16384, 65536, 262144, 1048576, 4194304, 16777216, 67108864]
gen_ai.client.inference.operation.output_tokens:
  doc: Output tokens of one model call.
  from: gen_ai.usage.output_tokens
  buckets: *tokens

gen_ai.client.inference.usage.input_tokens:
  doc: Running total of input tokens, cached ones included.
  from: gen_ai.usage.input_tokens
  split:
    by: gen_ai.token.modality
    parts:
      text: gen_ai.usage.text.input_tokens
      image: gen_ai.usage.image.input_tokens
      audio: gen_ai.usage.audio.input_tokens
    rest: unknown
gen_ai.client.inference.usage.output_tokens:
  doc: Running total of output tokens, reasoning included.
  from: gen_ai.usage.output_tokens
  split:
    by: gen_ai.token.modality
    parts:
      text: gen_ai.usage.text.output_tokens
      image: gen_ai.usage.image.output_tokens
      audio: gen_ai.usage.audio.output_tokens
    rest: unknown
gen_ai.client.inference.usage.cache_read.input_tokens:
  doc: Running total of the input tokens that came from a cache.
  from: gen_ai.usage.cache_read.input_tokens
  split:
    by: gen_ai.token.modality
    parts:
      text: gen_ai.usage.text.cache_read.input_tokens
      image: gen_ai.usage.image.cache_read.input_tokens
      audio: gen_ai.usage.audio.cache_read.input_tokens
    rest: unknown
gen_ai.client.inference.usage.cache_write.input_tokens:
  doc: Running total of the input tokens that went into a cache.
  from: gen_ai.usage.cache_write.input_tokens
  split: { by: gen_ai.token.modality, rest: unknown }
gen_ai.client.inference.usage.reasoning.output_tokens:
  doc: Running total of the output tokens spent on reasoning.
  from: gen_ai.usage.reasoning.output_tokens
  split: { by: gen_ai.token.modality, rest: unknown }

gen_ai.server.request.duration:
  doc: How long a server took over a request, to its last byte.
  buckets: *seconds
gen_ai.server.time_per_output_token:
  doc: A server's time for each token after the first, on success.
  buckets: [0.01, 0.025, 0.05, 0.075, 0.1, 0.15, 0.2, 0.3, 0.4, 0.5, 0.75, 1, 2.5]
gen_ai.server.time_to_first_token:
  doc: A server's time to its first token, on success.
  buckets: [0.001, 0.005, 0.01, 0.02, 0.04, 0.06, 0.08, 0.1, 0.25, 0.5, 0.75, 1, 2.5, 5, 7.5, 10]

gen_ai.invoke_workflow.duration:
  doc: How long a workflow ran.
  from: duration
  buckets: [1, 5, 10, 30, 60, 120, 300, 600, 1800, 3600, 7200]
gen_ai.invoke_agent.duration:
  doc: How long an agent in this process ran.
  from: duration
  buckets: [0.1, 0.2, 0.4, 0.8, 1.6, 3.2, 6.4, 12.8, 25.6, 51.2, 102.4, 204.8, 409.6]
gen_ai.invoke_agent.inference_calls:
  doc: Model calls that an agent made itself in one run.
  from: inference_calls
  buckets: &calls [1, 2, 4, 8, 16, 32, 64, 128]
gen_ai.invoke_agent.tool_calls:
  doc: Tool calls that an agent made itself in one run.
  from: tool_calls
  buckets: *calls
gen_ai.execute_tool.duration:
  doc: How long a tool ran.
  from: duration
  buckets: *seconds

mcp.client.operation.duration:
  doc: How long the sender of an MCP message waited for its answer.
  from: duration
  buckets: &mcp [0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1, 2, 5, 10, 30, 60, 120, 300]
mcp.server.operation.duration:
  doc: How long the receiver of an MCP message took to answer it.
  from: duration
  buckets: *mcp
mcp.client.session.duration:
  doc: How long an MCP session lasted at the client.
  buckets: *mcp
mcp.server.session.duration:
  doc: How long an MCP session lasted at the server.
  buckets: *mcp

# A refinement replaces its metric on the spans whose builder fixes the values under `when`.
openai.client.operation.duration: &openai
  when: { gen_ai.provider.name: openai }
openai.gen_ai.client.inference.duration: *openai
openai.gen_ai.client.inference.operation.input_tokens: *openai
openai.gen_ai.client.inference.operation.output_tokens: *openai
openai.gen_ai.client.inference.usage.input_tokens: *openai
openai.gen_ai.client.inference.usage.output_tokens: *openai
openai.gen_ai.client.inference.usage.cache_read.input_tokens: *openai
openai.gen_ai.client.inference.usage.cache_write.input_tokens: *openai
openai.gen_ai.client.inference.usage.reasoning.output_tokens: *openai
